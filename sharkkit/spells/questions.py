"""Each spell's questions for a worksheet."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from random import Random

from shark.blizzard import problem as blizzard
from shark.blizzard.plain import transform, unroll
from shark.blizzard.rules import STEPS
from shark.duplicate.plain import best_path, eat, move_fish
from shark.fireball import problem as fireball
from shark.fireball.plain import split as split_crowd
from shark.firestorm import problem as firestorm
from shark.firestorm.plain import find_lumps, flood
from shark.grid import ARROWS, cells
from shark.rain import problem as rain
from shark.rain.plain import move_clouds
from shark.tornado import problem as tornado
from shark.tornado.plain import HEADINGS, WEST, spiral, split, turn_table
from sharkkit.core import tr, tr_later
from sharkkit.draw.board import Board, amounts_board, compass_board
from sharkkit.draw.colours import SAND
from sharkkit.practice.sheets import Question
from sharkkit.spells.blizzard.marking import random_case
from sharkkit.spells.blizzard.runs import grid_board
from sharkkit.spells.duplicate.runs import CELLS, sea, spelled
from sharkkit.spells.fireball.marking import meeting
from sharkkit.spells.fireball.runs import balls_board, directions_board
from sharkkit.spells.firestorm.marking import holed_case
from sharkkit.spells.firestorm.runs import ice_board, wave_board
from sharkkit.spells.rain.runs import water_board
from sharkkit.spells.tornado.runs import mask_board, path_board

FAR = [s for s in range(6, 50) if s % 5]  # distances that go round a 5×5 grid, to another cell


def where(random: Random) -> Question:
    path, (step, other) = spiral(7), random.sample(range(3, 48), 2)
    text = tr_later(
        "The tornado starts at the centre (step 0) and heads west. Draw its path. Which"
        " (row, column) does step {step} reach? Which step reaches {cell}?"
    )
    answer = tr("{cell}; step {step}", cell=path[step], step=other)
    board = path_board(tr("The path"), path, 7)
    return Question(tr(text, step=step, cell=path[other]), [board], answer, shown=0)


def turned_mask(random: Random) -> Question:
    heading, sand = random.randint(1, 3), random.randint(101, 999)
    west, turned, arrow = mask_board(0), mask_board(heading), ARROWS[HEADINGS[heading]]
    west.title, turned.title = (tr("Heading {arrow}", arrow=each) for each in ("←", arrow))
    table, amounts = turn_table(WEST, heading), split(sand)
    landed = replace(turned, title=tr("The sand that lands"), values=dict(zip(table, amounts)))
    text = tr_later(
        "Turn the mask to head {arrow}. Then scatter a pile of {sand} from y: round each"
        " share down, and give α the rest. How much does α get, and at which (dr, dc)?"
    )
    answer = tr("{amount}, at {offset}", amount=amounts[-1], offset=table[-1])
    return Question(tr(text, arrow=arrow, sand=sand), [west, turned, landed], answer)


def two_steps(random: Random) -> Question:
    grid = [[random.choice([0, 0, 5, 10, 20]) for _ in range(3)] for _ in range(3)]
    grid[1][0], grid[1][1], grid[2][0] = random.randint(31, 199), 0, random.randint(11, 99)
    run, titles = tornado.run(grid), [tr("The sand"), tr("After step 1"), tr("After step 2")]
    boards = [amounts_board(title, s.grid, SAND, s.grid.max()) for title, s in zip(titles, run)]
    text = tr("Take the first two steps. How much sand leaves the grid on each?")
    first, second = run[1].step.lost, run[2].step.lost
    answer = tr("{first} on step 1, and {second} on step 2", first=first, second=second)
    return Question(text, boards, answer)


def wrapped_clouds(random: Random) -> Question:
    d, s = random.choice([2, 4, 6, 8]), random.choice(FAR)
    clouds = sorted(random.sample(list(product(range(5), range(5))), 3))
    moved = sorted(move_clouds(clouds, d, s, 5))
    boards = [compass_board(tr("The directions"), rain.BOJ)]
    for title, sky in (tr("The clouds"), clouds), (tr("After the move"), moved):
        boards.append(Board(title, range(5), range(5), marks={"cloud": sky}, n=5))
    text = tr_later(
        "The clouds move with d = {d} and s = {s}. Draw them, and list their (row, column)."
    )
    return Question(tr(text, d=d, s=s), boards, ", ".join(map(str, moved)), shown=2)


def one_move(random: Random) -> Question:
    d, s = random.randint(1, 8), random.choice([1, 2, 3, 5, 6, 7])
    grid = [[random.choice([0, 0, 1, 2, 3, 4]) for _ in range(4)] for _ in range(4)]
    run, boards = rain.run(grid, [(d, s)]), []
    later = [tr("After the rain"), tr("After the copy"), tr("New clouds")]
    for title, state in zip([tr("The water and the clouds"), *later], run.states([0, 2, 4, 5])):
        marks = {"cloud": cells(state.clouds), "barred": cells(state.barred)}
        boards.append(water_board(title, state.water, marks))
    text = tr_later(
        "Make one whole move with d = {d} and s = {s}. Fill in the water, draw the clouds, and"
        " cross the barred cells. What is the total water at the end?"
    )
    return Question(tr(text, d=d, s=s), boards, str(run.answer))


def turn_and_melt(random: Random) -> Question:
    level = random.choice([1, 2])
    case = holed_case(2, [level], random)
    titles = [tr("The ice"), tr("After the turn"), tr("After the melt")]
    boards = [ice_board(title, state.ice) for title, state in zip(titles, firestorm.run(*case))]
    text = tr_later(
        "Cast level L = {level}. Turn each {size}×{size} block a quarter clockwise. Then"
        " each cell with ice, and fewer than three icy side neighbours, loses 1. What is the total"
        " ice, and how many cells has the largest lump?"
    )
    total, largest = firestorm.solve(*case)
    answer = tr("total {total}, largest lump {largest}", total=total, largest=largest)
    return Question(tr(text, level=level, size=2**level), boards, answer)


def flood_fill(random: Random) -> Question:
    ice, _ = holed_case(3, [], random)
    start = random.choice(max(find_lumps(ice), key=len))
    waves = flood(ice, *start)
    text = tr_later(
        "Flood the lump of {start}, moving only to side neighbours that hold ice. That cell is"
        " wave 0. Write each cell's wave in it. What is the number of the last wave?"
    )
    given = ice_board(tr("The ice"), ice, {"look here": [start]})
    filled = wave_board(tr("The waves"), ice, waves)
    return Question(tr(text, start=start), [given, filled], str(len(waves) - 1))


def landing(random: Random) -> Question:
    r, c, d = random.randint(1, 5), random.randint(1, 5), random.choice([1, 3, 5, 7])
    s = random.choice(FAR)
    run, titles = fireball.run(5, [(r, c, 9, s, d)], 1), [tr("Before"), tr("After the move")]
    boards = [directions_board(tr("The directions"), range(8))]
    boards += [balls_board(title, state.fireballs, 5) for title, state in zip(titles, run)]
    text = tr_later(
        "N is 5, and a line of the input is '{r} {c} 9 {s} {d}': row, column, mass, speed and"
        " direction, with rows and columns counted from 1. The grid wraps around. Draw the"
        " fireball before and after one move. Which cell does it land on, counted from 0?"
    )
    return Question(tr(text, r=r, c=c, s=s, d=d), boards, str(run[1].cell))


def one_turn(random: Random) -> Question:
    directions = random.sample(range(8), random.randint(2, 3))
    speed = random.choice([1, 3])  # on a 4×4 grid, an odd speed keeps their starts apart
    arrivals = [(random.randint(3, 9), speed + 4 * random.randint(0, 1), d) for d in directions]
    run = fireball.run(4, meeting(4, random.randrange(4), random.randrange(4), *arrivals), 1)
    titles = [tr("Start"), tr("After the move"), tr("After the split")]
    boards = [balls_board(title, state.fireballs, 4) for title, state in zip(titles, run)]
    text = tr(
        "Each fireball shows its mass, its speed s and its direction. Move them all, wrapping"
        " around. Those on one cell become four pieces, each with the total mass // 5 and the total"
        " speed // their number. The pieces get directions 0, 2, 4, 6 if those that landed were all"
        " even or all odd, and otherwise 1, 3, 5, 7. Give a piece's mass and speed, and the"
        " four directions."
    )
    _, _, masses, speeds, ways = zip(*split_crowd(run[1].fireballs))
    answer = tr_later("mass {m}, speed {s}, directions {ways}. 4×{m} is four pieces of mass {m}.")
    return Question(text, boards, tr(answer, m=masses[0], s=speeds[0], ways=ways))


def one_cast(random: Random) -> Question:
    run = blizzard.run(*random_case(5, 1, random.randrange(2**32)))
    if run.answer == 0:
        return one_cast(random)
    ((d, s),) = run.casts
    states = {tr("The marbles"): run[0], tr("After the last wave"): run[-2]}
    boards = [grid_board(title, state.line.tolist(), 5) for title, state in states.items()]
    text = tr_later(
        "The shark casts {arrow} with s = {s}, which shatters the marbles up to that"
        " far. Close up towards the shark. Explode every run of four or more, and close up, until"
        " none is left. Fill in the grid. What is the sum of the marbles that exploded?"
    )
    return Question(tr(text, arrow=ARROWS[STEPS[d]], s=s), boards, str(run.answer))


def transformed(random: Random) -> Question:
    line: list[int] = []
    while len(after := transform(line, 16)) <= 8:  # until some marbles do not fit
        line = unroll(random_case(3, 1, random.randrange(2**32))[0])
    text = tr(
        "Transform these marbles: from the shark outwards, each run becomes its length and then"
        " its number. Fill in the grid. How many of the new marbles do not fit?"
    )
    given = grid_board(tr("The marbles"), line, 3)
    filled = grid_board(tr("After the transform"), after, 3)
    return Question(text, [given, filled], str(len(after) - 8))


def fish_move(random: Random) -> Question:
    shark, *others = random.sample(CELLS, 8)
    smell = [[2 if (r, c) in others[:3] else 0 for c in range(4)] for r in range(4)]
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
    return Question(text, [before, after], ", ".join(map(str, sorted({key[:2] for key in moved}))))


def shark_moves(random: Random) -> Question:
    shark = random.choice(CELLS)
    fish = {(row, col, 1): random.randint(1, 3) for row, col in random.sample(CELLS, 6)}
    path = best_path(fish, shark)
    left, smell = eat(fish, [[0] * 4] * 4, path)
    before = sea(tr("The fish"), fish, shark)
    after = sea(tr("After the meal"), left, path[-1], smell, [shark, *path])
    before.pointers = after.pointers = []
    text = tr(
        "The shark (the fin) takes three steps, and eats the fish on each cell that it steps into."
        " It may go back to a cell. It eats as many as it can, and ties go to the first path in"
        " dictionary order, with ↑ ← ↓ →. Draw its path, and a smell on each cell where it ate."
        " Write the path as three arrows."
    )
    return Question(text, [before, after], spelled(shark, path))


SHEETS: dict[str, tuple[str, list[Callable[[Random], Question]]]] = {
    "tornado": (tr_later("The tornado"), [where, turned_mask, two_steps]),
    "rain": (tr_later("The rain"), [wrapped_clouds, one_move]),
    "firestorm": (tr_later("The firestorm"), [turn_and_melt, flood_fill]),
    "fireball": (tr_later("The fireballs"), [landing, one_turn]),
    "blizzard": (tr_later("The blizzard"), [one_cast, transformed]),
    "duplicate": (tr_later("The duplicate"), [fish_move, shark_moves]),
}
