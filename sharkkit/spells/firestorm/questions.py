"""Firestorm questions for a worksheet."""

from random import Random

from shark.firestorm import plain
from shark.firestorm.problem import run as run_of
from sharkkit.practice.sheets import Question
from sharkkit.spells.firestorm.drawing import ice_board, wave_board
from sharkkit.spells.firestorm.marking import holed_case
from sharkkit.translation import tr, tr_later

TITLE = tr_later("The firestorm")


def _one_cast(random: Random) -> Question:
    level = random.choice([1, 2])
    run = run_of(*holed_case(2, [level], random))
    titles = [tr("The ice"), tr("After the turn"), tr("After the melt")]
    boards = [ice_board(title, state.ice) for title, state in zip(titles, run)]
    text = tr(
        "Cast level L = {level}. Turn each {size}×{size} block a quarter clockwise. Then"
        " each cell with ice, and fewer than three icy side neighbours, loses 1. What is the total"
        " ice, and how many cells has the largest lump?",
        level=level,
        size=2**level,
    )
    total, largest = plain.solve(run.grid.tolist(), [level])
    answer = tr("total {total}, largest lump {largest}", total=total, largest=largest)
    return Question(text, boards[:1], boards[1:], answer)


def _waves(random: Random) -> Question:
    ice, _ = holed_case(3, [], random)
    start = random.choice(max(plain.find_lumps(ice), key=len))
    waves = plain.flood(ice, *start)
    text = tr(
        "Flood the lump of {start}, moving only to side neighbours that hold ice. That cell is"
        " wave 0. Write each cell's wave in it. What is the number of the last wave?",
        start=start,
    )
    given = ice_board(tr("The ice"), ice, {"look here": [start]})
    return Question(text, [given], [wave_board(tr("The waves"), ice, waves)], str(len(waves) - 1))


QUESTIONS = [_one_cast, _waves]
