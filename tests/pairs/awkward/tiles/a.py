class Game:
    def __init__(self, rows):
        self.rows = rows
        self.score = 0

    def squeeze(self, row):
        tiles = [v for v in row if v]
        out = []
        while tiles:
            v = tiles.pop(0)
            if tiles and tiles[0] == v:
                v += tiles.pop(0)
                self.score += v
            out.append(v)
        return out + [0] * (len(row) - len(out))

    def rotate(self, times):
        for _ in range(times % 4):
            self.rows = [list(col) for col in zip(*self.rows)][::-1]

    def tilt(self, way):
        before = self.rows
        k = "LURD".index(way)
        self.rotate(k)
        self.rows = [self.squeeze(row) for row in self.rows]
        self.rotate(-k)
        return before != self.rows

    def drop(self, value):
        row = next(row for row in self.rows if 0 in row)
        row[row.index(0)] = value


size, turns = map(int, input().split())
game = Game([[*map(int, input().split())] for _ in range(size)])
for way, value in [input().split() for _ in range(turns)]:
    if game.tilt(way):
        game.drop(int(value))
    #@ turn game.rows[r_][c_]
print(game.score, max(map(max, game.rows)))
