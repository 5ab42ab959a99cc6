# The first pass scatters the empty centre, and each turning takes a pass of its own.
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
shares = [(-1, 1, 1), (-1, -1, 1), (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2), (1, 1, 10), (1, -1, 10), (2, 0, 5)]
out, started = 0, ""


def add(r, c, amount):
    global out
    if 0 <= r < n and 0 <= c < n:
        a[r][c] += amount
    else:
        out += amount


r = c = n // 2
dr, dc, left, legs = 0, -1, 1, 0
while (r, c) != (0, -1):
    if left < 0:
        r, c = r - dr, c - dc
        dr, dc, legs = -dc, dr, legs + 1
        r, c, left = r + dr, c + dc, legs // 2
        continue
    sand = rest = a[r][c]
    a[r][c] = 0
    for ahead, side, percent in shares:
        add(r + ahead * dr + side * dc, c + ahead * dc + side * dr, sand * percent // 100)
        rest -= sand * percent // 100
    add(r + dr, c + dc, rest)
    if started:
        pass
        #@ step a[r_][c_]
    started = "yes"
    r, c, left = r + dr, c + dc, left - 1
print(out)
