"""The checker's reports in Korean."""

import json
import re
from dataclasses import replace

import pytest
from helpers import marking, need, shark
from korean import HANGUL
from programs import program

from shark import SPELLS, InputError, check, mistake
from sharkkit.core.columns import width_of
from sharkkit.judge.explanation import right_states
from sharkkit.judge.report import VERDICTS, Report, Reports
from sharkkit.translation import speaking

EIGHT = program("rain", "py", "range(1, 8, 2)", "range(8)")
ENGLISH = re.compile(r"\b[A-Za-z][a-z]+,? [a-z]{2,} [a-z]{2,}\b")


@pytest.fixture(autouse=True)
def korean(english):
    with speaking("ko"):
        yield


def column_of(word, line):
    return width_of(line[: line.index(word)])


def page_of(shown):
    return shown._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(
    ("solution", "verdict", "words"),
    [
        (program("rain", "py"), "pass", "(비바라기): 통과"),
        ("print(sum(map(int, input().split())) / 2)\n", "wrong", "소수점 없는 정수"),
        ("input()\n", "wrong", "출력 형식이"),
        ("import numpy\n", "unrunnable", "1번째 줄에서 numpy 모듈을"),
        (program("tornado", "py"), "crash", "tornado 문제를 푸는 코드"),
        (lambda water, moves: None, "wrong", "return을 빠뜨리지"),
    ],
    ids=range(6),
)
def test_a_report_is_korean_and_its_verdict_is_not(solution, verdict, words):
    report = check("rain", solution)
    assert report.verdict == verdict
    assert words in repr(report) and not ENGLISH.search(repr(report))


def test_what_the_sanitiser_prints_is_put_in_korean():
    need("cpp")
    report = check("rain", program("rain", "cpp", "50 * n", "n"))
    assert re.search(r"\d+번째 줄에서 .* 배열의 범위를 벗어난 -\d+번 인덱스", report.message)
    assert "음수의 나머지" in report.message and " leaves " not in report.message


def test_json_differs_only_in_its_message(tmp_path):
    (tmp_path / "풀이.py").write_text(EIGHT)
    english, korean = (
        json.loads(shark("check", "rain", tmp_path / "풀이.py", "--json", "--lang", name)[1])
        for name in ("en", "ko")
    )
    assert not HANGUL.search(english.pop("message"))
    assert korean.pop("message").startswith("실수: copy-eight-neighbours\n")
    assert korean == english and korean["verdict"] == "wrong"


def test_a_mistake_links_to_its_lesson_and_its_grids_are_straight():
    report = check("rain", EIGHT)
    assert '<a href="05_rain_turn.ipynb">05강 열기</a>' in page_of(report)
    assert "05강을 참고하세요" in report.message
    names = report.located.grids(79).splitlines()[1]
    with speaking("en"):
        english_names = report.located.grids(79).splitlines()[1]
    assert column_of("내 코드", names) == column_of("yours", english_names)


def test_a_slow_program_links_to_the_lesson_on_speed():
    slow = program("rain", "py", "seen = set()\n", "seen = set()\nwhile n > 30: pass\n")
    page = page_of(check("rain", slow, time_limit=0.5))
    assert "시간 초과" in page and '<a href="09_speed.ipynb">' in page


def test_a_programs_own_words_make_no_link():
    assert "<a " not in page_of(check("rain", "raise ValueError('lesson 01_spiral')\n"))


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("spell", SPELLS)
def test_a_mistake_has_a_line_for_each_of_its_two_sentences(spell, language):
    with speaking(language):
        for each in marking(spell).mistakes:
            lines = str(each).splitlines()
            assert len(lines) == 4, each.id
            assert all(bool(HANGUL.search(line)) == (language == "ko") for line in lines)


@pytest.mark.parametrize("spell", SPELLS)
def test_the_right_states_are_korean_and_fit_80_columns(spell):
    judge = marking(spell)
    states = right_states(judge.problem.run(*judge.small_cases()[20]))
    text = Report("a", spell, "wrong", "", states=states).text(79)
    assert all(HANGUL.search(state[0]) and state[0] in text for state in states)
    assert max(map(width_of, text.splitlines())) < 80


def test_states_and_answers_stand_in_straight_columns():
    states = [["첫째 걸음", "1 2"], ["둘째", "3 4"]]
    report = Report("a", "rain", "wrong", "", input="1\n", outputs=("7", "8\n9"), states=states)
    *_, expected, got, more, _, _, _, titles, rows = report.text(79).splitlines()
    assert column_of("7", expected) == column_of("8", got) == column_of("9", more)
    assert column_of("둘째", titles) == column_of("3", rows)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_table_is_straight_and_fits_80_columns(language):
    row = Report("", "tornado", "", "", mistake="mask-turned-clockwise", expected=12345, got=678)
    names = [
        "a.py",
        "김상어.py",
        "b.c",
        "스터디/삼성 기출/3주차/마법사 상어와 토네이도.java",
        "c.c",
    ]
    reports = Reports(replace(row, file=n, verdict=v) for n, v in zip(names, VERDICTS))
    with speaking(language):
        table = reports.text(79)
    lines = table.splitlines()
    assert all(name in table for name in names) and max(map(width_of, lines)) < 80
    assert len(lines) == 9 and len({column_of("678", line) for line in lines if "678" in line}) == 1
    assert ("런타임 에러" in table) == (language == "ko")


def test_the_table_names_a_subfolder_that_it_leaves_out(tmp_path):
    for name in "a.kt", "준호/src/b.kt", "입력/1.in", ".git/c.py":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("1")
    table = repr(check("rain", tmp_path))
    assert table.count("하위 폴더") == 1 and "준호" in table


@pytest.mark.parametrize(
    "call",
    [
        lambda: check("snow", "a.py"),
        lambda: check("rain"),
        lambda: check("rain", "없는 파일.py"),
        lambda: check("rain", EIGHT, time_limit=0),
        lambda: check("rain", EIGHT, seeds=3),
        lambda: check("custom", EIGHT),
        lambda: mistake("nothing"),
    ],
)
def test_a_bad_call_is_refused_in_korean(call):
    with pytest.raises(InputError, match=HANGUL) as refusal:
        call()
    assert not ENGLISH.search(str(refusal.value))
