N, M, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
# runners are negative counts, the exit is -11
for _ in range(M):
    i, j = map(lambda x: int(x) - 1, input().split())
    arr[i][j] -= 1
ei, ej = map(lambda x: int(x) - 1, input().split())
arr[ei][ej] = -11


def find_square(arr):
    for L in range(2, N + 1):
        for si in range(N - L + 1):
            for sj in range(N - L + 1):
                if si <= ei < si + L and sj <= ej < sj + L:
                    if any(-11 < v < 0 for row in arr[si:si + L] for v in row[sj:sj + L]):
                        return si, sj, L


ans = 0
cnt = M
for _ in range(K):
    if cnt == 0:
        break
    narr = [x[:] for x in arr]
    for i in range(N):
        for j in range(N):
            if -11 < arr[i][j] < 0:
                dist = abs(ei - i) + abs(ej - j)
                for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                    ni, nj = i + di, j + dj
                    if abs(ei - ni) + abs(ej - nj) < dist and arr[ni][nj] <= 0:
                        ans -= arr[i][j]
                        narr[i][j] -= arr[i][j]
                        if arr[ni][nj] == -11:
                            cnt += arr[i][j]
                        else:
                            narr[ni][nj] += arr[i][j]
                        break
    arr = narr
    if cnt == 0:
        #@ turn max(arr[r_][c_], 0)
        continue
    si, sj, L = find_square(arr)
    part = [row[sj:sj + L] for row in arr[si:si + L]]
    for i, row in enumerate(zip(*part[::-1])):
        arr[si + i][sj:sj + L] = [v - 1 if v > 0 else v for v in row]
        if -11 in row:
            ei, ej = si + i, sj + row.index(-11)
    #@ turn max(arr[r_][c_], 0)
print(ans)
print(ei + 1, ej + 1)
