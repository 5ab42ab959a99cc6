from collections import deque


def blast(si, sj):
    q = deque([(si, sj, arr[si][sj])])
    arr[si][sj] = 0
    cnt = 0
    while q:
        ci, cj, p = q.popleft()
        cnt += 1
        for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            for mul in range(1, p):
                ni, nj = ci + di * mul, cj + dj * mul
                if arr[ni][nj] == -1:
                    break
                if arr[ni][nj] > 0:
                    q.append((ni, nj, arr[ni][nj]))
                    arr[ni][nj] = 0
    return cnt


N, M, K = map(int, input().split())
arr = [[-1] * (M + 2)]
arr += [[-1] + list(map(int, input().split())) + [-1] for _ in range(N)]
arr += [[-1] * (M + 2)]
cols = list(map(int, input().split()))
ans = 0
for turn, col in enumerate(cols, 1):
    # [1] 폭발
    for i in range(1, N + 1):
        if arr[i][col] > 0:
            ans += blast(i, col)
            break
    # [2] 중력
    for j in range(1, M + 1):
        for i in range(N - 1, 0, -1):
            while arr[i][j] > 0 and arr[i + 1][j] == 0:
                arr[i][j], arr[i + 1][j] = 0, arr[i][j]
                i += 1
    # [3] 채우기
    for j in range(1, M + 1):
        if arr[1][j] == 0:
            arr[1][j] = (turn + j) % 3 + 1
    #@ turn arr[r_ + 1][c_ + 1]
print(ans)
