N, M = map(int, input().split())
basket = [list(map(int, input().split())) for _ in range(N)]
moves = [tuple(map(int, input().split())) for _ in range(M)]

direction = {1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1),
             5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1)}
clouds = [(N - 1, 0), (N - 1, 1), (N - 2, 0), (N - 2, 1)]

for d, s in moves:
    dr, dc = direction[d]
    moved = set()
    while clouds:
        r, c = clouds.pop()
        nr = (r + dr * s) % N
        nc = (c + dc * s) % N
        basket[nr][nc] += 1
        moved.add((nr, nc))
    #@ rain basket[r_][c_]

    for r, c in moved:
        for k in (2, 4, 6, 8):
            nr = r + direction[k][0]
            nc = c + direction[k][1]
            if 0 <= nr < N and 0 <= nc < N and basket[nr][nc]:
                basket[r][c] += 1
    #@ copy basket[r_][c_]

    for r in range(N):
        for c in range(N):
            if basket[r][c] >= 2 and (r, c) not in moved:
                basket[r][c] -= 2
                clouds.append((r, c))
    #@ form basket[r_][c_]

print(sum(map(sum, basket)))
