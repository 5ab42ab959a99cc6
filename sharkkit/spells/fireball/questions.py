"""Fireball questions for a worksheet."""

from random import Random

from shark.fireball import plain
from shark.fireball.problem import run as run_of
from sharkkit.practice.sheets import Question
from sharkkit.spells.fireball.drawing import balls_board, compass_board
from sharkkit.spells.fireball.marking import meeting
from sharkkit.translation import tr, tr_later

TITLE = tr_later("The fireballs")


def _landing(random: Random) -> Question:
    r, c, d = random.randint(1, 5), random.randint(1, 5), random.choice([1, 3, 5, 7])
    s = random.choice([s for s in range(6, 50) if s % 5])
    start, moved = run_of(5, [(r, c, 9, s, d)], 1)[:2]
    text = tr(
        "N is 5, and a line of the input is '{r} {c} 9 {s} {d}': row, column, mass, speed and"
        " direction, with rows and columns counted from 1. The grid wraps around. Draw the"
        " fireball before and after one move. Which cell does it land on, counted from 0?",
        r=r,
        c=c,
        s=s,
        d=d,
    )
    boards = [
        balls_board(tr("Before"), start.fireballs, 5),
        balls_board(tr("After the move"), moved.fireballs, 5),
    ]
    return Question(text, [compass_board(tr("The directions"), range(8))], boards, str(moved.cell))


def _one_turn(random: Random) -> Question:
    directions = random.sample(range(8), random.randint(2, 3))
    speed = random.choice([1, 3])  # on a 4×4 grid, an odd speed keeps their starts apart
    arrivals = [(random.randint(3, 9), speed + 4 * random.randint(0, 1), d) for d in directions]
    run = run_of(4, meeting(4, random.randrange(4), random.randrange(4), *arrivals), 1)
    titles = [tr("Start"), tr("After the move"), tr("After the split")]
    boards = [balls_board(title, state.fireballs, 4) for title, state in zip(titles, run)]
    text = tr(
        "Each fireball shows its mass, its speed s and its direction. Move them all, wrapping"
        " around. Those on one cell become four pieces, each with the total mass // 5 and the total"
        " speed // their number. The pieces get directions 0, 2, 4, 6 if those that landed were all"
        " even or all odd, and otherwise 1, 3, 5, 7. Give a piece's mass and speed, and the"
        " four directions."
    )
    _, _, masses, speeds, ways = zip(*plain.split(run[1].fireballs))
    answer = tr(
        "mass {m}, speed {s}, directions {ways}. 4×{m} is four pieces of mass {m}.",
        m=masses[0],
        s=speeds[0],
        ways=ways,
    )
    return Question(text, boards[:1], boards[1:], answer)


QUESTIONS = [_landing, _one_turn]
