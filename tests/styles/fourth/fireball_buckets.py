from collections import defaultdict
import sys

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 1, 1, 1, 0, -1, -1, -1]


def solution():
    n, m, k = map(int, sys.stdin.readline().split())
    balls = []
    for _ in range(m):
        r, c, mass, speed, d = map(int, sys.stdin.readline().split())
        balls.append((r - 1, c - 1, mass, speed, d))

    for _ in range(k):
        # 이동: 좌표별로 모은다
        spot = defaultdict(list)
        for r, c, mass, speed, d in balls:
            nr = (r + dr[d] * speed) % n
            nc = (c + dc[d] * speed) % n
            spot[(nr, nc)].append((mass, speed, d))
        #@ move sum(g_[0] for g_ in spot.get((r_, c_), []))

        # 합치고 나누기
        balls = []
        for (r, c), group in spot.items():
            if len(group) == 1:
                balls.append((r, c, *group[0]))
                continue

            new_mass = sum(g[0] for g in group) // 5
            if new_mass == 0:  # 소멸
                continue
            new_speed = sum(g[1] for g in group) // len(group)
            parity = set(g[2] % 2 for g in group)
            for nd in ([0, 2, 4, 6] if len(parity) == 1 else [1, 3, 5, 7]):
                balls.append((r, c, new_mass, new_speed, nd))
        #@ merge sum(b_[2] for b_ in balls if b_[:2] == (r_, c_))

    return sum(b[2] for b in balls)


print(solution())
