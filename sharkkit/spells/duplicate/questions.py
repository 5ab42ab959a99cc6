"""Duplicate questions for a worksheet."""

from random import Random

from shark.duplicate.plain import best_path, eat, move_fish
from shark.duplicate.rules import N
from sharkkit.practice.sheets import Question
from sharkkit.spells.duplicate.drawing import CELLS, sea, spelled
from sharkkit.translation import tr, tr_later

TITLE = tr_later("The duplicate")


def _fish_move(random: Random) -> Question:
    shark, *others = random.sample(CELLS, 8)
    smell = [[2 if (r, c) in others[:3] else 0 for c in range(N)] for r in range(N)]
    fish = {(row, col, random.randint(1, 8)): 1 for row, col in others[3:]}
    moved = move_fish(fish, shark, smell)
    text = tr(
        "Each fish moves one cell, the way that its arrowhead points. While the edge, the shark"
        " (the fin) or a smell (the waves) is in its way, it turns 45° anticlockwise. If all"
        " eight ways are blocked, it stays. Fish may share a cell. Draw the fish after the move."
        " List the (row, column) of each cell that then holds any."
    )
    before = sea(tr("The fish"), fish, shark, smell)
    after = sea(tr("After the move"), moved, shark, smell)
    answer = ", ".join(map(str, sorted({key[:2] for key in moved})))
    return Question(text, [before], [after], answer)


def _shark_moves(random: Random) -> Question:
    shark = random.choice(CELLS)
    fish = {(row, col, 1): random.randint(1, 3) for row, col in random.sample(CELLS, 6)}
    path = best_path(fish, shark)
    left, smell = eat(fish, [[0] * N for _ in range(N)], path)
    before = sea(tr("The fish"), fish, shark)
    after = sea(tr("After the meal"), left, path[-1], smell)
    before.pointers = after.pointers = []
    after.arrows = [[shark, *path]]
    text = tr(
        "The shark (the fin) takes three steps, and eats the fish on each cell that it steps into."
        " It may go back to a cell. It eats as many as it can, and ties go to the first path in"
        " dictionary order, with ↑ ← ↓ →. Draw its path, and a smell on each cell where it ate."
        " Write the path as three arrows."
    )
    return Question(text, [before], [after], spelled(shark, path))


QUESTIONS = [_fish_move, _shark_moves]
