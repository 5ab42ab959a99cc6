# 파이어스톰(백준 20058). 행과 열은 0부터 센다.
from collections import deque


def turn(ice, n, size):
    turned = [[0] * n for _ in range(n)]
    for top in range(0, n, size):
        for left in range(0, n, size):
            for r in range(size):
                for c in range(size):
                    turned[top + c][left + size - 1 - r] = ice[top + r][left + c]
    return turned


def melt(ice, n):
    melted = [row[:] for row in ice]  # `ice`에서 읽고 `melted`에 쓴다
    for r in range(n):
        for c in range(n):
            if ice[r][c] > 0:
                # 400만 번 실행되는 곳이다. 4번 도는 반복문보다 if 4개가 훨씬 빠르다.
                count = 0
                if r > 0 and ice[r - 1][c] > 0:
                    count += 1
                if r < n - 1 and ice[r + 1][c] > 0:
                    count += 1
                if c > 0 and ice[r][c - 1] > 0:
                    count += 1
                if c < n - 1 and ice[r][c + 1] > 0:
                    count += 1
                if count < 3:
                    melted[r][c] -= 1
    return melted


def lump_size(ice, n, seen, row, col):
    seen[row][col] = True
    queue = deque([(row, col)])
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < n and ice[nr][nc] > 0 and not seen[nr][nc]:
                seen[nr][nc] = True  # 큐에서 꺼낼 때가 아니라 넣을 때 표시한다
                queue.append((nr, nc))
    return size


def main():
    exponent, _ = map(int, input().split())
    n = 2**exponent
    ice = [list(map(int, input().split())) for _ in range(n)]
    for level in map(int, input().split()):
        ice = turn(ice, n, 2**level)
        ice = melt(ice, n)

    seen = [[False] * n for _ in range(n)]
    sizes = [0]  # 얼음이 하나도 없을 수 있다
    for r in range(n):
        for c in range(n):
            if ice[r][c] > 0 and not seen[r][c]:
                sizes.append(lump_size(ice, n, seen, r, c))
    print(sum(map(sum, ice)))
    print(max(sizes))


main()
