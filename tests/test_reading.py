import subprocess
import tracemalloc
from importlib import import_module

import numpy as np
import pytest
from helpers import ROOT, SHARK, shark

from shark import SPELLS, InputError, rain, tornado
from sharkkit.core.files import file_text

TEXT = "3\n20 0 40\n100 0 0\n0 30 0\n"
GRID = [[20, 0, 40], [100, 0, 0], [0, 30, 0]]
TITLED = "예제 입력 1\n" + TEXT
SAVED = {
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with a title": TITLED.encode("utf-16"),
    "cp949": TITLED.encode("cp949"),
    "title": TITLED.encode(),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "commas": TEXT.replace(" ", ",").encode(),
    "spreadsheet": b"3,,\n20,0,40\n100,0,0\n0,30,0\n,,\n",
    "commas and spaces": TEXT.replace(" ", ", ").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "blank lines": ("\n \n" + TEXT.replace("\n", " \n\n")).encode(),
    "code fence": f"```text\n{TEXT}```".encode(),
    "np.savetxt": TEXT.replace("100", "1.000000000000000000e+02").encode(),
    "no last newline": TEXT.strip().encode(),
    "whole decimals": TEXT.replace("40", "40.0").encode(),
}


@pytest.mark.parametrize("habit", SAVED)
def test_files_as_people_save_them(habit, tmp_path):
    (tmp_path / "in").write_bytes(SAVED[habit])
    assert tornado.load(tmp_path / "in").tolist() == GRID


@pytest.mark.parametrize(
    ("spell", "text", "message"),
    [
        (tornado, "", "line 1: the input ends before N"),
        (tornado, "3\n0 0 0\n", "line 3: the input ends before row 2 of 3"),
        (tornado, TEXT + "\n7\n", "line 6: the input should end"),
        (tornado, TEXT.replace("100 0 0", "100 0"), "line 3: expected 3 numbers .* found 2"),
        (tornado, TEXT.replace("30", "sand"), "line 4: 'sand' is not a number"),
        (tornado, TEXT.replace("30", "2.5"), "line 4: .* whole number, not 2.5"),
        (tornado, TEXT.replace("30", "-3"), "line 4: .* cannot be negative"),
        (tornado, TEXT.replace("0 30 0", "1,000 0"), "line 4: 1,000 is ambiguous"),
        (tornado, TEXT.replace("0 30 0", "1,000\t0"), "line 4: 1,000 is ambiguous"),
        (tornado, TEXT.replace("30", "1.000"), "line 4: 1.000 is ambiguous"),
        (tornado, TEXT.replace("30", "1000000001"), "line 4: .* 0 to 1,000,000,000"),
        (tornado, TEXT.replace("30", str(2**64 + 5)), "line 4: .* 0 to 1,000,000,000"),
        (tornado, TEXT.replace("30", "9" * 5000), "line 4: .* too long"),
        (tornado, "three" + TEXT[1:], "line 1, 'three', was taken for a title"),
        (tornado, "3\n1 2 3 4 5 6 7 8 9\n", "line 2: the rest .* all on one line"),
        (tornado, "4\n", "line 1: N must be odd"),
        (tornado, "5003\n", "line 1: N must be from 3 to 5,001"),
        (rain, "2 100001\n", "line 1: M must be from 0 to 100,000"),
        (rain, "2 1\n0 0\n0 0\n9 1\n", "line 4: the direction must be from 1 to 8"),
        (rain, "2 1\n0 0\n0 0\n0 1\n", "line 4: the direction must be from 1 to 8"),
        (rain, "2 0\n0 0\n0 0\n1 1\n", "line 4: the input should end after row 2"),
        (rain, "2 2\n0 0\n0 0\n1 1\n", "line 5: the input ends before move 2 of 2"),
    ],
    ids=lambda value: str(getattr(value, "__name__", value))[:30],
)
def test_bad_text_names_the_line_and_the_cause(spell, text, message):
    with pytest.raises(InputError, match=message):
        spell.read(text)


def numbered(form, first=1):
    return lambda text: "".join(
        form.format(*pair) for pair in enumerate(text.splitlines(keepends=True), first)
    )


PASTES = {
    "T of 1": (lambda text: "1\n" + text, "line 1: 1 looks like T"),
    "T of 3": (lambda text: "3\n" + text * 3, "line 1: 3 looks like T"),
    "T of 10, titled": (lambda text: "입력\n10\n" + text * 10, "line 2: 10 looks like T"),
    "line numbers": (numbered("{} {}"), "line 1: .* line numbers"),
    "line numbers from 7": (numbered("{:02}.\t{}", 7), "line 1: .* line numbers"),
    "line numbers with bars": (numbered("{}|{}"), "line 1: .* line numbers"),
    "a margin above": (lambda text: "1\n2\n3\n4\n5\n" + text, "line 1: .* line numbers"),
    "one line": (lambda text: text.replace("\n", " "), "line 1: .* all on one line"),
    "one line, titled": (lambda text: "입력 " + text.replace("\n", " "), "all on one line"),
    "backslashes": (lambda text: text.replace("\n", "\\n"), "line 1: .* all on one line"),
    "a label": (lambda text: "입력: " + text, "line 1: '입력: .* could be a title or hold"),
    "a tight label": (lambda text: "예제 1\n입력:" + text, "line 2: .* could be a title or hold"),
}


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("spell", SPELLS)
def test_a_bad_paste_of_any_spell_is_told_why(spell, paste):
    spoil, message = PASTES[paste]
    texts = [path.read_text("utf-8") for path in ROOT.glob(f"data/{spell}/*.in")]
    texts = [text for text in texts if text.count("\n") > 1]  # a header alone has no lines to join
    assert texts
    for text in texts:
        with pytest.raises(InputError, match=message):
            import_module(f"shark.{spell}").read(spoil(text))


@pytest.mark.parametrize("label", ["입력: 2 1", "N=2, M=1", "Input 2 1 (N M)"])
def test_a_labelled_header_is_not_dropped_when_the_rest_would_pass_for_an_input(label):
    with pytest.raises(InputError, match="line 1: .* could be a title or hold N, M"):
        rain.read(f"{label}\n2 0\n5 5\n1 1\n")


@pytest.mark.parametrize("title", ["예제 입력 3", "BOJ 21610 예제 2", "Saved 2025-03-05 10:30"])
def test_titles_with_numbers_and_rows_that_count_up_are_still_read(title):
    assert tornado.read(f"{title}\n3\n4 0 0\n5 0 0\n6 0 0\n")[:, 0].tolist() == [4, 5, 6]
    assert rain.read(f"{title}\n2 1\n3 0\n4 0\n5 1\n")[1] == [(5, 1)]


@pytest.mark.parametrize(
    ("value", "message"),
    [(-1, "negative"), (0.5, "whole"), (np.nan, "whole"), ("7", "a number"), (None, "a number")]
    + [(10**9 + 1, "from 0 to"), (2**64, "from 0 to"), (np.uint64(2**64 - 1), "from 0 to")],
)
def test_functions_refuse_the_same_values(value, message):
    grid = [[0, 0, 0], [0, 0, value], [0, 0, 0]]
    for given in grid, np.array(grid, object):
        with pytest.raises(InputError, match=rf"grid\[1\]\[2\]: .*{message}"):
            tornado.solve(given)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tornado.solve([[0] * 4] * 4), "odd"),
        (lambda: tornado.solve([[0] * 3, [0] * 2, [0] * 3]), r"grid\[1\]: expected 3"),
        (lambda: tornado.solve([0, 0, 0]), "must be a list"),
        (lambda: tornado.solve(np.zeros((3, 3, 1), int)), "must be a number"),
        (lambda: tornado.solve(TEXT), "call read first"),
        (lambda: rain.solve(GRID, [(9, 1)]), r"moves\[0\]\[0\]: the direction"),
        (lambda: rain.solve(GRID, [(1, 1)], directions="left"), "codetree"),
    ],
)
def test_functions_refuse_bad_shapes(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_huge_size_is_refused_before_allocating():
    tracemalloc.start()
    for call in (
        lambda: tornado.read("99999\n"),
        lambda: tornado.solve(np.broadcast_to(0, (9999, 9999))),
    ):
        with pytest.raises(InputError, match="5,001"):
            call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**6


def test_a_file_past_its_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"1" * (10**6 + 1))
    with pytest.raises(InputError, match="limit of 1 MB"):
        file_text(tmp_path / "big", 10**6)


def test_long_work_shows_progress_on_a_terminal_only(monkeypatch, capsys):
    monkeypatch.setattr("sharkkit.core.waiting.QUIET_SECONDS", -1)
    assert tornado.solve_text(TEXT) == 186 and capsys.readouterr().err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert tornado.solve_text(TEXT) == 186 and "legs" in capsys.readouterr().err


def test_the_command_prints_the_answer_alone(tmp_path):
    assert shark("solve", "tornado", stdin=SAVED["utf-16"]) == (0, "186\n", "")
    (tmp_path / "in").write_text("3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n")
    assert shark("solve", "rain", tmp_path / "in") == (0, "4\n", "")
    assert shark("solve", "rain", "--directions", "codetree", tmp_path / "in") == (0, "8\n", "")


@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        ([], b"4\n", "line 1: N must be odd"),
        ([], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (["no-such-file"], b"", "cannot read no-such-file"),
        (["."], b"", "cannot read ."),
        (["--directions", "codetree"], b"", "takes no --directions"),
    ],
)
def test_the_command_gives_one_line_and_status_2(words, stdin, message):
    status, stdout, stderr = shark("solve", "tornado", *words, stdin=stdin)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert message in stderr


def test_a_closed_pipe_gives_no_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*SHARK, "solve", "tornado"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"3\n1 1 1\n1 0 1\n1 1 1\n")
        process.stdin.close()
        assert process.stderr.read() == b""
