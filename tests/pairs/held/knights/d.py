import sys
from collections import deque

input = sys.stdin.readline

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


class Knight:
    def __init__(self, x, y, h, w, hp):
        self.x = x
        self.y = y
        self.h = h
        self.w = w
        self.hp = hp
        self.damage = 0

    def cells(self):
        return [(self.x + i, self.y + j) for i in range(self.h) for j in range(self.w)]


def draw(knights, H, W):
    pos = [[-1] * W for _ in range(H)]
    for num, knight in knights.items():
        for x, y in knight.cells():
            pos[x][y] = num
    return pos


def get_movers(start, d, knights, board, pos):
    movers = [start]
    q = deque([start])
    while q:
        now = q.popleft()
        for x, y in knights[now].cells():
            nx = x + dx[d]
            ny = y + dy[d]
            if not (0 <= nx < len(board) and 0 <= ny < len(board[0])) or board[nx][ny] == 2:
                return []
            if pos[nx][ny] != -1 and pos[nx][ny] not in movers:
                movers.append(pos[nx][ny])
                q.append(pos[nx][ny])
    return movers


def solution():
    H, W, N, Q = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(H)]
    knights = {}
    for num in range(N):
        r, c, h, w, k = map(int, input().split())
        knights[num] = Knight(r - 1, c - 1, h, w, k)
    pos = draw(knights, H, W)

    for _ in range(Q):
        idx, d = map(int, input().split())
        idx -= 1
        if idx not in knights:
            #@ turn pos[r_][c_] + 1
            continue

        for num in get_movers(idx, d, knights, board, pos):
            knight = knights[num]
            knight.x += dx[d]
            knight.y += dy[d]
            if num != idx:
                knight.damage += sum(board[x][y] == 1 for x, y in knight.cells())
                if knight.damage >= knight.hp:
                    del knights[num]
        pos = draw(knights, H, W)
        #@ turn pos[r_][c_] + 1

    print(sum(knight.damage for knight in knights.values()))


solution()
