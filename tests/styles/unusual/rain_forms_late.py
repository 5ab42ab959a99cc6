# Clouds form at the start of the next move, and once more after the last.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]


def form(old):
    new = [(r, c) for r in range(n) for c in range(n) if a[r][c] >= 2 and (r, c) not in old]
    for r, c in new:
        a[r][c] -= 2
    #@ form a[r_][c_]
    return new


for t in range(m):
    if t > 0:
        clouds = form(clouds)
    d, s = map(int, input().split())
    clouds = [((r + dr[d - 1] * s) % n, (c + dc[d - 1] * s) % n) for r, c in clouds]
    for r, c in clouds:
        a[r][c] += 1
    #@ rain a[r_][c_]
    for r, c in clouds:
        for k in 1, 3, 5, 7:
            if 0 <= r + dr[k] < n and 0 <= c + dc[k] < n and a[r + dr[k]][c + dc[k]] > 0:
                a[r][c] += 1
    #@ copy a[r_][c_]
form(clouds)
print(sum(map(sum, a)))
