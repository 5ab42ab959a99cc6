# A list of fish, counted from 1, in a class.
from collections import Counter
from itertools import product

WAYS = [None, (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


class Sea:
    def __init__(self, fish, shark):
        self.fish, self.shark, self.smell = fish, shark, {}

    def swim(self, x, y, d):
        for _ in range(8):
            cell = x + WAYS[d][0], y + WAYS[d][1]
            if min(cell) >= 1 and max(cell) <= 4 and cell != self.shark and cell not in self.smell:
                return *cell, d
            d = (d - 2) % 8 + 1
        return x, y, d

    def routes(self):
        for ways in product([3, 1, 7, 5], repeat=3):
            route = [self.shark]
            for d in ways:
                route.append((route[-1][0] + WAYS[d][0], route[-1][1] + WAYS[d][1]))
            if all(min(cell) >= 1 and max(cell) <= 4 for cell in route):
                yield route[1:]

    def practise(self):
        copies = self.fish
        self.fish = [self.swim(*one) for one in copies]
        #@ swim sum(one[:2] == (r_ + 1, c_ + 1) for one in self.fish)
        crowd = Counter(one[:2] for one in self.fish)
        route = max(self.routes(), key=lambda route: sum(crowd[cell] for cell in set(route)))
        self.fish = [one for one in self.fish if one[:2] not in route]
        #@ eat sum(one[:2] == (r_ + 1, c_ + 1) for one in self.fish)
        self.shark = route[-1]
        self.smell = {cell: left - 1 for cell, left in self.smell.items() if left > 1}
        self.smell.update({cell: 2 for cell in route if crowd[cell] > 0})
        self.fish = self.fish + copies


m, s = map(int, input().split())
sea = Sea([tuple(map(int, input().split())) for _ in range(m)], tuple(map(int, input().split())))
for _ in range(s):
    sea.practise()
    #@ appear sum(one[:2] == (r_ + 1, c_ + 1) for one in sea.fish)
print(len(sea.fish))
