N, M = map(int, input().split())
basket = [list(map(int, input().split())) for _ in range(N)]
orders = [tuple(map(int, input().split())) for _ in range(M)]

di = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dj = [0, -1, -1, 0, 1, 1, 1, 0, -1]

clouds = {(N - 1, 0), (N - 1, 1), (N - 2, 0), (N - 2, 1)}

for d, s in orders:
    # [1] 구름 이동
    moved = {((i + di[d] * s) % N, (j + dj[d] * s) % N) for i, j in clouds}

    # [2] 비 내리기
    for i, j in moved:
        basket[i][j] += 1
    #@ rain basket[r_][c_]

    # [3] 물복사버그
    for i, j in moved:
        for k in (2, 4, 6, 8):
            ni, nj = i + di[k], j + dj[k]
            if 0 <= ni < N and 0 <= nj < N and basket[ni][nj] > 0:
                basket[i][j] += 1
    #@ copy basket[r_][c_]

    # [4] 새 구름
    clouds = set()
    for i in range(N):
        for j in range(N):
            if basket[i][j] >= 2 and (i, j) not in moved:
                basket[i][j] -= 2
                clouds.add((i, j))
    #@ form basket[r_][c_]

print(sum(map(sum, basket)))
