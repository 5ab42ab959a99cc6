from collections import deque

dr = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dc = [0, -1, -1, 0, 1, 1, 1, 0, -1]

N, M = map(int, input().split())
A = [[0] * (N + 2)]
for _ in range(N):
    A.append([0] + list(map(int, input().split())) + [0])
A.append([0] * (N + 2))

cloud = deque([(N, 1), (N, 2), (N - 1, 1), (N - 1, 2)])
stamp = [[0] * (N + 2) for _ in range(N + 2)]  # 구름이 사라진 턴

for t in range(1, M + 1):
    d, s = map(int, input().split())

    # 1, 2. 구름 이동 후 비
    for _ in range(len(cloud)):
        r, c = cloud.popleft()
        r = (r - 1 + dr[d] * s) % N + 1
        c = (c - 1 + dc[d] * s) % N + 1
        A[r][c] += 1
        stamp[r][c] = t
        cloud.append((r, c))
    #@ rain A[r_ + 1][c_ + 1]

    # 3, 4. 물복사버그
    while cloud:
        r, c = cloud.popleft()
        for k in range(2, 9, 2):
            if A[r + dr[k]][c + dc[k]] > 0:
                A[r][c] += 1
    #@ copy A[r_ + 1][c_ + 1]

    # 5. 구름 생성
    for r in range(1, N + 1):
        for c in range(1, N + 1):
            if A[r][c] >= 2 and stamp[r][c] != t:
                A[r][c] -= 2
                cloud.append((r, c))
    #@ form A[r_ + 1][c_ + 1]

ans = 0
for row in A:
    ans += sum(row)
print(ans)
