# 비바라기(백준 21610). 행과 열은 0부터 센다.
DR = [0, 0, -1, -1, -1, 0, 1, 1, 1]  # 인덱스 0을 비워 두면 d에서 1을 뺄 필요가 없다
DC = [0, -1, -1, 0, 1, 1, 1, 0, -1]


def main():
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]

    for _ in range(m):
        d, s = map(int, input().split())
        # 1. 이동. 5단계에서 칸마다 in으로 확인하므로 집합을 쓴다.
        rained = {((r + DR[d] * s) % n, (c + DC[d] * s) % n) for r, c in clouds}
        # 2. 물복사버그보다 먼저 비가 모두 내린다.
        for r, c in rained:
            water[r][c] += 1
        # 3. 구름이 사라진다.
        clouds = []
        # 4. 물복사버그. 여기서는 반대쪽 끝으로 이어지지 않는다.
        for r, c in rained:
            for nr, nc in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
                if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
                    water[r][c] += 1
        # 5. 새 구름. 방금 구름이 사라진 칸은 제외한다.
        for r in range(n):
            for c in range(n):
                if water[r][c] >= 2 and (r, c) not in rained:
                    water[r][c] -= 2
                    clouds.append((r, c))

    print(sum(map(sum, water)))


main()
