from collections import deque

dr = [-1, 0, 0, 1]
dc = [0, -1, 1, 0]


def find(sea, sr, sc, power):
    n = len(sea)
    dist = [[-1] * n for _ in range(n)]
    dist[sr][sc] = 0
    queue = deque([(sr, sc)])
    cand = []
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < n and dist[nr][nc] == -1 and 0 <= sea[nr][nc] <= power:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
                if 0 < sea[nr][nc] < power:
                    cand.append((dist[nr][nc], nr, nc))
    return sorted(cand)


def solution():
    n, k = map(int, input().split())
    sea = [list(map(int, input().split())) for _ in range(n)]
    r, c = map(lambda v: int(v) - 1, input().split())
    power, eaten, total = 3, 0, 0
    for _ in range(k):
        cand = find(sea, r, c, power)
        if not cand:
            break
        far, r, c = cand[0]
        total += far
        sea[r][c] = 0
        eaten += 1
        if eaten == power:
            power += 1
            eaten = 0
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < n and sea[nr][nc] >= 2:
                sea[nr][nc] -= 1
        #@ turn sea[r_][c_]
    return total


print(solution())
