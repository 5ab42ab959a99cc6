# Each step makes a new grid, along a path that is worked out first.
SHARES = [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]  # ahead, aside, percent


def after(old, r, c, dr, dc):
    new = [row[:] for row in old]
    pile = old[r][c]
    new[r][c] = 0
    flights = [(2, 0, pile * 5 // 100)]
    for ahead, aside, percent in SHARES:
        flights += [(ahead, aside, pile * percent // 100), (ahead, -aside, pile * percent // 100)]
    flights.append((1, 0, pile - sum(flight[2] for flight in flights)))
    for ahead, aside, amount in flights:
        nr, nc = r + ahead * dr + aside * dc, c + ahead * dc + aside * dr
        if 0 <= nr < len(old) and 0 <= nc < len(old):
            new[nr][nc] += amount
    return new


n = int(input())
start = [[int(word) for word in input().split()] for _ in range(n)]
path = [(n // 2, n // 2)]
for leg in range(2 * n - 1):
    down, across = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        path.append((path[-1][0] + down, path[-1][1] + across))
now = start
for k in range(1, len(path)):
    now = after(now, *path[k], path[k][0] - path[k - 1][0], path[k][1] - path[k - 1][1])
    #@ step now[r_][c_]
print(sum(map(sum, start)) - sum(map(sum, now)))
