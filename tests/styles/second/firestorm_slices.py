from collections import deque

N, Q = map(int, input().split())
N = 2 ** N
ice = [[0] * (N + 2)]
for _ in range(N):
    ice.append([0] + list(map(int, input().split())) + [0])
ice.append([0] * (N + 2))

for L in map(int, input().split()):
    k = 2 ** L
    # 회전
    for x in range(1, N + 1, k):
        for y in range(1, N + 1, k):
            part = [row[y:y + k] for row in ice[x:x + k]]
            for i, col in enumerate(zip(*part[::-1])):
                ice[x + i][y:y + k] = col
    #@ turn ice[r_ + 1][c_ + 1]
    # 녹이기
    melting = []
    for x in range(1, N + 1):
        for y in range(1, N + 1):
            around = [ice[x - 1][y], ice[x + 1][y], ice[x][y - 1], ice[x][y + 1]]
            if ice[x][y] and around.count(0) > 1:
                melting.append((x, y))
    for x, y in melting:
        ice[x][y] -= 1
    #@ melt ice[r_ + 1][c_ + 1]

print(sum(map(sum, ice)))
sizes = [0]
for i in range(1, N + 1):
    for j in range(1, N + 1):
        if ice[i][j] == 0:
            continue
        ice[i][j] = 0
        q = deque([(i, j)])
        cnt = 0
        while q:
            x, y = q.popleft()
            cnt += 1
            for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if ice[nx][ny]:
                    ice[nx][ny] = 0
                    q.append((nx, ny))
        sizes.append(cnt)
print(max(sizes))
