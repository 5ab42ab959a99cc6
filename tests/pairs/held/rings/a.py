import sys
from collections import deque
input = sys.stdin.readline


def erase(circles, n, m):
    same = set()
    for i in range(n):
        for j in range(m):
            if circles[i][j] == 0:
                continue
            if circles[i][j] == circles[i][(j + 1) % m]:
                same.add((i, j))
                same.add((i, (j + 1) % m))
            if i + 1 < n and circles[i][j] == circles[i + 1][j]:
                same.add((i, j))
                same.add((i + 1, j))
    for i, j in same:
        circles[i][j] = 0
    return len(same) > 0


def adjust(circles, n, m):
    nums = [v for circle in circles for v in circle if v > 0]
    if not nums:
        return
    avg = sum(nums) / len(nums)
    for i in range(n):
        for j in range(m):
            if circles[i][j] > avg:
                circles[i][j] -= 1
            elif 0 < circles[i][j] < avg:
                circles[i][j] += 1


def solution():
    n, m, t = map(int, input().split())
    circles = [deque(map(int, input().split())) for _ in range(n)]
    for _ in range(t):
        x, d, k = map(int, input().split())
        for i in range(x - 1, n, x):
            circles[i].rotate(k if d == 0 else -k)
        if not erase(circles, n, m):
            adjust(circles, n, m)
        #@ turn circles[r_][c_]
    return sum(sum(circle) for circle in circles)


print(solution())
