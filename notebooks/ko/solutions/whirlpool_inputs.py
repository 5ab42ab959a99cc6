# 소용돌이 문제의 무작위 입력을 하나 출력한다. 실행: python whirlpool_inputs.py SEED
import random
import sys

random.seed(int(sys.argv[1]))
n = random.choice([3, 4, 4, 5, 5, 6])
rocks, pearls = random.choice([0, 1, 3]), random.choice([1, 2, 4])
kinds = [0] * 6 + [-1] * rocks + [random.randint(1, 3) for _ in range(pearls)]
sea = [random.choices(kinds, k=n) for _ in range(n)]
row, col = random.randrange(n), random.randrange(n)
sea[row][col] = 0
print(n, random.randint(1, 6), random.choice([1, 2, 3, 10]))
for cells in sea:
    print(*cells)
print(row + 1, col + 1)
