# One list of N * N places, with the shark's 0 first and zeros after the last marble.
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
number = [[0] * n for _ in range(n)]
arr = [0] * (n * n)
r, c, dr, dc = 0, 0, 0, 1
for i in range(n * n - 1, 0, -1):  # from the corner inwards
    number[r][c] = i
    arr[i] = grid[r][c]
    if not (0 <= r + dr < n and 0 <= c + dc < n) or number[r + dr][c + dc]:
        dr, dc = dc, -dr
    r, c = r + dr, c + dc
answer = 0


def padded(marbles):
    return ([0] + marbles + [0] * (n * n))[: n * n]


def bomb():
    global answer
    before, start = answer, 1
    for i in range(2, n * n + 1):
        if i == n * n or arr[i] != arr[start]:
            if i - start >= 4:
                answer += arr[start] * (i - start)
                arr[start:i] = [0] * (i - start)
            start = i
    return answer > before


def change():
    result = []
    for marble in arr:
        if result and result[-1] == marble:
            result[-2] += 1
        elif marble > 0:
            result += [1, marble]
    return padded(result)


for _ in range(m):
    d, s = map(int, input().split())
    dr, dc = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}[d]
    for k in range(1, s + 1):
        arr[number[n // 2 + dr * k][n // 2 + dc * k]] = 0
    #@ shatter arr[number[r_][c_]]
    while True:
        arr = padded([marble for marble in arr if marble > 0])
        if not bomb():
            break
    #@ explode arr[number[r_][c_]]
    arr = change()
    #@ transform arr[number[r_][c_]]
print(answer)
