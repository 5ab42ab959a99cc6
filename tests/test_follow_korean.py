"""In Korean: where a program first goes wrong, `check custom`, and `write_cases`."""

import re
from itertools import pairwise

import pytest
from helpers import ROOT
from korean import HANGUL
from programs import program

from shark import SPELLS, InputError, check, rain, write_cases
from sharkkit.core.columns import width_of
from sharkkit.judge.follow.pictures import pictures, player
from sharkkit.spells.markings import MARKINGS
from sharkkit.translation import speaking

QUOTED_CODE = re.compile(r"`[^`]+`|^    .*번째 줄 .*", re.MULTILINE)
NUMBER = re.compile(r"\d+")


@pytest.fixture(autouse=True)
def korean(english):
    with speaking("ko"):
        yield


def english_in(text):
    return re.findall("[A-Za-z]{2,}", QUOTED_CODE.sub("", text))


def located(spell, old, new):
    source = (ROOT / f"notebooks/solutions/{spell}.py").read_text("utf-8")
    assert source.count(old) == 1
    return check(spell, source.replace(old, new)).located


@pytest.mark.parametrize(
    ("spell", "old", "new", "words"),
    [
        ("tornado", "[2, 10, 7,", "[1, 10, 7,", "정답에서는 187 → 200인데(2% 칸)"),
        ("tornado", "lost += ", "lost = ", "정답에서는"),
        ("rain", "in range(m)", "in range(m - 1)", "가지 못하고 반복문이 끝납니다"),
        ("firestorm", "r < n - 1", "r < n", "어딘가에서 런타임 에러가 납니다"),
        ("fireball", "c, mass // 5", "c, mass // 4", "칸은 정답에서는"),
        ("blizzard", ">= 4", ">= 5", "1턴의 구슬 파괴까지는 맞습니다"),
        ("duplicate", "return nr, nc, d", "return r, nc, d", "1턴의 물고기 이동"),
    ],
)
def test_the_first_wrong_state_is_told_in_korean_with_the_same_facts(spell, old, new, words):
    found = located(spell, old, new)
    assert words in found.words and not english_in(found.words + found.grids())
    with speaking("en"):
        english = located(spell, old, new)
        assert found.as_dict() == english.as_dict() and not HANGUL.search(english.words)
        assert set(NUMBER.findall(english.words)) <= set(NUMBER.findall(found.words))


def test_two_grids_stand_straight_under_their_headings():
    found = located("rain", ">= 2", "> 2")
    _, headings, *rows = found.grids(80).splitlines()
    _, _, *stacked = found.grids(30).splitlines()
    column = width_of(headings[: headings.index("내 코드")])
    assert [row[column:] for row in rows] == stacked[-5:]


def test_the_players_are_korean():
    found = located("fireball", "c, mass // 5", "c, mass // 4")
    for shown in *pictures(found), player(found):
        assert not english_in(" ".join([shown.remark, *(frame.caption for frame in shown.frames)]))
    assert "질량" in player(found).remark


@pytest.mark.parametrize("spell", SPELLS)
def test_stages_share_a_name_in_korean_just_where_they_do_in_english(spell):
    guide = MARKINGS[spell].guide
    run = MARKINGS[spell].problem.run(*guide.cases()[0])
    states = [state for state in run if state.phase in guide.names]

    def shared():
        return [one == other for one, other in pairwise(map(guide.name, states))]

    with speaking("en"):
        english = shared()
    assert shared() == english
    for state in states:
        told = [guide.name(state), guide.story(state), *guide.reasons(state).values()]
        assert not english_in(" ".join(told))


def test_a_variants_report_says_whose_state_it_describes():
    report = check("rain", program("rain", "py"), rules=rain.Rules(threshold=3))
    caption = rain.run(*rain.read(report.input), rain.Rules(threshold=3))[5].caption
    assert caption in report.message
    assert report._repr_mimebundle_()["text/html"].count("<img") == 1


def test_written_cases_and_their_check_are_korean(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_cases("rain", "예제", rules=rain.Rules(threshold=3), count=2)
    assert "예제 폴더에 테스트 케이스 2개" in capsys.readouterr().out
    with pytest.raises(InputError, match="다른 폴더를 지정"):
        write_cases("rain", "예제", count=2)
    with pytest.raises(InputError, match="`custom`으로 채점"):
        check("rain", program("rain", "py"), cases="예제")
    report = check("custom", program("rain", "py"), cases="예제")
    assert report.message == "01.in에서 틀립니다."


@pytest.mark.parametrize(
    ("solution", "words"),
    [
        (lambda text: [1, 2, int(text)], "3개를 제한 시간 5초 안에 모두 맞혔습니다"),
        (lambda text: [1, 2], "출력 3번째 줄의 정답은 '3'인데"),
        (lambda text: [1, 7, 7], "정답은 '2'인데, 내 출력은 '7'입니다"),
        (lambda text: text, "문자열 하나로 받습니다"),
    ],
)
def test_a_custom_report_is_korean(solution, words):
    options = {"reference": lambda text: [1, 2, int(text)], "generator": lambda seed: seed + 2}
    message = check("custom", solution, seeds=3, **options).message
    assert words in message and not english_in(message)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"generator": lambda seed: 1}, "늘 같은 입력"),
        ({"generator": lambda seed: ""}, "입력을 만들지"),
        ({"reference": lambda text: text}, "그대로 돌려주기만"),
        ({"reference": lambda text: ""}, "어떤 입력에도"),
    ],
)
def test_a_fault_of_the_problem_is_told_in_korean(options, words):
    with pytest.raises(InputError, match=words) as refusal:
        check("custom", len, **{"reference": len, "generator": str, "seeds": 2, **options})
    assert not english_in(str(refusal.value))
