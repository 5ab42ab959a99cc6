import sys
from collections import deque

input = sys.stdin.readline

n, m, t = map(int, input().split())
disk = [deque(map(int, input().split())) for _ in range(n)]
orders = [tuple(map(int, input().split())) for _ in range(t)]

for x, d, k in orders:
    for i in range(x - 1, n, x):
        if d == 0:
            disk[i].rotate(k)
        else:
            disk[i].rotate(-k)

    same = set()
    remain = []
    for i in range(n):
        for j in range(m):
            if disk[i][j] == 0:
                continue
            remain.append((i, j))
            if disk[i][j] == disk[i][j - 1]:
                same.add((i, j))
                same.add((i, (j - 1) % m))
            if i > 0 and disk[i][j] == disk[i - 1][j]:
                same.add((i, j))
                same.add((i - 1, j))

    if same:
        for i, j in same:
            disk[i][j] = 0
    elif remain:
        avg = sum(map(sum, disk)) / len(remain)
        for i, j in remain:
            if disk[i][j] > avg:
                disk[i][j] -= 1
            elif disk[i][j] < avg:
                disk[i][j] += 1
    #@ turn disk[r_][c_]

print(sum(map(sum, disk)))
