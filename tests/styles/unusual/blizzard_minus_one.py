# An empty place in the line holds -1.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
place, r, c = {}, n // 2, n // 2
for leg in range(2 * n - 1):
    dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        place[r, c] = len(place)
line, score = [a[r][c] for r, c in place], 0


def runs():
    found = []
    for x in line:
        if x > 0 and found and found[-1][1] == x:
            found[-1][0] += 1
        elif x > 0:
            found.append([1, x])
    return found


def filled(marbles):
    return (marbles + [-1] * len(place))[: len(place)]


for _ in range(m):
    d, s = map(int, input().split())
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for i in range(1, s + 1):
        line[place[n // 2 + dr * i, n // 2 + dc * i]] = -1
    #@ shatter max(line[place.get((r_, c_), 0)], 0)
    while any(count >= 4 for count, _ in runs()):
        score += sum(count * x for count, x in runs() if count >= 4)
        line = filled([x for count, x in runs() if count < 4 for _ in range(count)])
    line = filled([number for run in runs() for number in run])
    #@ transform max(line[place.get((r_, c_), 0)], 0)
print(score)
