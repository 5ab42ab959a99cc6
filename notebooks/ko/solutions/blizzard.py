# 블리자드(백준 21611). 구슬은 나선 순서대로 리스트 하나에 담는다.
DR = [0, -1, 1, 0, 0]  # 상, 하, 좌, 우. 인덱스 0을 비워 두어 d에서 1을 빼지 않는다
DC = [0, 0, 0, -1, 1]


def find_runs(line):
    runs = []
    start = 0
    while start < len(line):
        end = start
        while end < len(line) and line[end] == line[start]:
            end += 1
        runs.append((end - start, line[start]))
        start = end
    return runs


def main():
    n, m = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    room = n * n - 1

    # 나선을 한 번만 따라간다. 그 뒤로는 격자가 필요 없다.
    line = []
    index = [[-1] * n for _ in range(n)]
    r = c = n // 2
    for leg in range(2 * n - 1):
        d = [3, 2, 4, 1][leg % 4]  # 좌, 하, 우, 상
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + DR[d], c + DC[d]
            index[r][c] = len(line)
            line.append(grid[r][c])

    score = 0
    for _ in range(m):
        d, s = map(int, input().split())
        # 1. 파괴. 그 칸까지 구슬이 없을 수도 있다.
        for k in range(1, s + 1):
            i = index[n // 2 + DR[d] * k][n // 2 + DC[d] * k]
            if i < len(line):
                line[i] = 0
        # 2. 당기기.
        line = [marble for marble in line if marble != 0]
        # 3. 폭발은 한꺼번에. 폭발하지 않는 그룹만 남기면 당기기까지 끝난다.
        while True:
            kept = []
            for length, marble in find_runs(line):
                if length >= 4:
                    score += length * marble
                else:
                    kept += [marble] * length
            if len(kept) == len(line):
                break
            line = kept
        # 4. 변화. 새 리스트에 쓴다.
        pairs = []
        for length, marble in find_runs(line):
            pairs += [length, marble]
        line = pairs[:room]

    print(score)


main()
