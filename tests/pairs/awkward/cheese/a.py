DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def around(p):
    return [(p[0] + a, p[1] + b) for a, b in DIRS]


def outside(cheese, h, w):
    air = {(0, 0)}
    stack = [(0, 0)]
    while stack:
        for q in around(stack.pop()):
            if 0 <= q[0] < h and 0 <= q[1] < w and q not in air and q not in cheese:
                air.add(q)
                stack.append(q)
    return air


def main():
    h, w = map(int, input().split())
    cheese = {}
    for y in range(h):
        for x, v in enumerate(map(int, input().split())):
            if v:
                cheese[y, x] = v
    history = []
    while cheese:
        history.append(len(cheese))
        air = outside(cheese, h, w)
        left = {p: v - sum(q in air for q in around(p)) for p, v in cheese.items()}
        cheese = {p: v for p, v in left.items() if v > 0}
        #@ turn cheese.get((r_, c_), 0)
    print(len(history))
    print(history[-1])


if __name__ == "__main__":
    main()
