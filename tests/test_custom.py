"""`check custom`: any problem, by its cases or by a reference and a generator."""

import json
import random
import sys
from unicodedata import normalize

import cloudpickle
import pytest
from helpers import need, shark

from shark import InputError, check
from sharkkit.commands.cli import main

# As from a notebook. By name, each run of a function would import pytest and shark.
cloudpickle.register_pickle_by_value(sys.modules[__name__])

GENERATOR = """
import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 9)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])
"""
LARGEST = "\ninput()\nprint(max(map(int, input().split())))\n"
FROM_ZERO = LARGEST.replace("max(", "max(0, *")
SAMSUNG = """
best = -99
for t in range(1, int(input()) + 1):
    best = -99  # reset
    input()
    best = max(best, *map(int, input().split()))
    print(f"#{t} {best}")
"""


def numbers(seed):
    chance = random.Random(seed)
    n = chance.randint(1, 9)
    return f"{n}\n{' '.join(str(chance.randint(-9, 9)) for _ in range(n))}"


def largest(text):
    return max(map(int, text.split()[1:]))


def folder_of(path, encoding="utf-8", **pairs):
    for name, texts in pairs.items():
        for suffix, text in zip([".in", ".out"], texts):
            (path / f"{name}{suffix}").write_bytes(text.encode(encoding))
    return path


def test_the_shortest_failing_input_is_reported():
    right, wrong = check("custom", LARGEST, FROM_ZERO, reference=largest, generator=numbers)
    failing = [text for text in map(numbers, range(1, 101)) if largest(text) < 0]
    assert len(set(map(len, failing))) > 1
    assert (right.verdict, wrong.verdict) == ("pass", "wrong")
    assert wrong.input.strip() == min(failing, key=len)
    assert (wrong.expected, wrong.got, wrong.mistake) == (largest(wrong.input), 0, None)


def test_a_group_shares_one_run_of_the_generator(tmp_path):
    log, group = tmp_path / "log", tmp_path / "[스터디]"
    group.mkdir()
    logging = f"{GENERATOR}print(sys.argv[1], file=open({str(log)!r}, 'a'))\n"
    for name, source in ("gen.py", logging), ("ref.py", LARGEST), ("영.py", FROM_ZERO):
        (group / name).write_text(source, "utf-8")
    options = "--reference", group / "ref.py", "--generator", group / "gen.py", "--seeds", "8"
    status, stdout, _ = shark("check", "custom", group / "*.py", *options, "--json")
    reports = [json.loads(line) for line in stdout.splitlines()]
    assert (status, [report["verdict"] for report in reports]) == (1, ["pass", "wrong"])
    assert log.read_text().split() == list("12345678")


@pytest.mark.parametrize(
    ("language", "generator"),
    [
        ("cpp", '#include <cstdio>\nint main(int, char** v) { printf("1 -%s", v[1]); }'),
        ("java", 'class G {\npublic static void main(String[] v) {System.out.print("1 -"+v[0]);}}'),
    ],
)
def test_a_generator_in_any_language_gets_its_seed(language, generator):
    need(language)

    def almost(text):
        return max(largest(text), -2)

    assert check("custom", almost, reference=largest, generator=generator, seeds=3).expected == -3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_korean_cases_as_people_save_them(encoding, tmp_path):
    folder_of(tmp_path, encoding, 예제=("상어\r\n비", "상어  가능\r\n비 불가능\r\n\r\n"))
    (tmp_path / "._예제.in").write_bytes(b"\0\5\26\7")
    source = "\na, b = open(0).read().split('\\n')[:2]\nprint(a, '가능', b, '불가능')\n"
    assert check("custom", source, cases=tmp_path).verdict == "pass"
    report = check("custom", source.replace("불가능", "가능"), cases=tmp_path)
    assert (report.input, report.got) == ("상어\n비\n", "상어 가능 비 가능")
    assert "Line 2 should be '비 불가능'" in report.message and "예제.in" in report.message


def test_long_inputs_and_outputs_are_compared_whole():
    def twice(text):
        return text + text

    def spoiled(text):
        return twice(text).replace("\n30000\n", "\n30001\n")

    options = {"generator": lambda seed: list(range(seed, 60_000)), "reference": twice}
    right, wrong = check("custom", twice, spoiled, seeds=3, **options)
    assert right.verdict == "pass" and "should be '30000'" in wrong.message
    assert len(repr(wrong)) < 3000


@pytest.mark.parametrize(
    ("solution", "verdict", "words"),
    [
        (lambda text: [[1, 2], [3, 4]], "pass", "the only case"),
        (lambda text: print(1, 2, 3, 4), "wrong", "returned None"),
        ("\nprint(1, 2, 3)", "wrong", "the form that the judge wants"),
        ("\nprint(1, 2, 'here', 3, 4)", "wrong", "debug prints"),
        ("\npass", "wrong", "the form that the judge wants"),
        ("\nimport sys\nprint(1, 2, 3, 4, file=sys.stderr)", "wrong", "standard error"),
        ("\nprint(1, 2, 3, 4)\n[][0]", "crash", "IndexError"),
        ("\nwhile True: print('x' * 9999)", "wrong", "16 MB"),
        ("\nwhile True: pass", "slow", "within 0.5 s"),
        ("\nprint(open('input.txt').read())", "unrunnable", "reads a file"),
        ("\nprint(", "unrunnable", "does not compile"),
    ],
)
def test_each_failure_gets_its_words(solution, verdict, words, tmp_path):
    report = check(
        "custom", solution, cases=folder_of(tmp_path, a=("", "1 2\n3 4")), time_limit=0.5
    )
    assert report.verdict == verdict and words in repr(report)


def test_samsung_format_wraps_plain_cases_and_finds_what_lingers(tmp_path):
    options = {"reference": largest, "generator": numbers, "seeds": 20, "samsung": True}
    right, forgetful = check("custom", SAMSUNG, SAMSUNG.replace("best = -99  #", "#"), **options)
    assert right.verdict == "pass" and "reset your variables" in forgetful.message
    folder_of(tmp_path, sample=("2\n1\n5\n1\n3\n", "#1 5\n#2 3\n"))
    for samsung in True, False:
        assert check("custom", SAMSUNG, cases=tmp_path, samsung=samsung).verdict == "pass"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"generator": None}, "`reference` with `cases` or `generator`"),
        ({"generator": "\nprint(1, 5)"}, "same input for every seed"),
        ({"generator": "\npass"}, "no input for seed 1"),
        ({"generator": "\nprint(input())"}, "(?s)generator failed on seed 1.*EOFError.*argv"),
        ({"generator": lambda seed: print(seed)}, "returned None"),
        ({"generator": "missing.py"}, "missing.py was not found"),
        ({"reference": "\nprint("}, "reference cannot run"),
        ({"reference": "\npass"}, "no output for any input"),
        ({"reference": lambda text: 1 // 0}, r"(?s)reference failed.*seed \d.*ZeroDivision.*Input"),
        ({"seeds": 0}, "number of seeds"),
        ({"directions": "codetree"}, "for a spell"),
    ],
)
def test_a_fault_of_the_problem_is_not_blamed_on_the_solution(options, words):
    with pytest.raises(InputError, match=words):
        check(
            "custom", LARGEST, **{"reference": largest, "generator": numbers, "seeds": 3, **options}
        )


def test_a_slow_reference_is_refused(monkeypatch):
    monkeypatch.setattr("sharkkit.judge.custom.SECONDS", 0.3)
    with pytest.raises(InputError, match="(?s)reference failed.*within 0.3 s"):
        check("custom", LARGEST, reference="\nwhile True: pass", generator=GENERATOR, seeds=2)


def test_cases_check_the_reference_and_join_the_generated_inputs(tmp_path):
    options = {"cases": folder_of(tmp_path, big=("1\n-700", "-700")), "generator": numbers}
    with pytest.raises(InputError, match="reference gives '0' for .*big.in"):
        check("custom", LARGEST, reference=FROM_ZERO, seeds=2, **options)

    def almost(text):
        return max(largest(text), -99)

    assert check("custom", almost, reference=largest, seeds=5, **options).expected == -700


def transposed(grid):
    return [list(row) for row in zip(*grid)]


@pytest.mark.parametrize("reference", [transposed, "\nprint(open(0).read())"])
def test_a_reference_that_gives_its_input_back_proves_nothing(reference, tmp_path):
    options = {"reference": reference, "generator": lambda seed: [[seed, 12], [0, 3]], "seeds": 3}
    with pytest.raises(InputError, match="only gives each input back") as refusal:
        check("custom", lambda grid: transposed(grid), **options)
    assert ("one string" in str(refusal.value)) == callable(reference)
    cases = folder_of(tmp_path, echo=("1 2", "1 2"))
    assert check("custom", reference, cases=cases, **options).verdict == "pass"


def test_a_function_that_takes_the_text_for_a_grid_is_told_so():
    def total(grid):
        return sum(map(sum, grid))

    options = {"generator": numbers, "seeds": 3}
    reports = check("custom", transposed, total, lambda _: 99, reference=largest, **options)
    assert ["one string" in report.message for report in reports] == [True, True, False]
    with pytest.raises(InputError, match="(?s)reference failed.*one string"):
        check("custom", largest, reference=total, **options)


def test_a_pass_on_one_answer_says_how_little_it_proves():
    report = check("custom", lambda _: "NO", reference=lambda _: ["NO"], generator=numbers, seeds=3)
    assert report.verdict == "pass" and "proves little" in report.message


@pytest.mark.parametrize(
    ("name", "words"),
    [("a.in", "a.in has no right output"), ("a.in.txt", "rename"), ("a", "no NAME")],
)
def test_an_incomplete_folder_is_refused(name, words, tmp_path):
    (tmp_path / name).write_text("1\n1\n")
    with pytest.raises(InputError, match=words):
        check("custom", LARGEST, cases=tmp_path)


def test_the_table_is_straight_for_names_from_a_mac(tmp_path, monkeypatch):
    folder_of(tmp_path, a=("", "YES"))
    for name in normalize("NFD", "상어.py"), "abcd.py":
        (tmp_path / name).write_text("print('NO')")
    monkeypatch.chdir(tmp_path)
    _, *rows = repr(check("custom", ".", cases=".")).splitlines()
    assert rows[0] == rows[1].replace("상어", "abcd") and rows[0].split()[-2:] == ["YES", "NO"]


@pytest.mark.parametrize("command", [[], ["solve"], ["check"], ["lab"], ["export"]])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as end:
        main([*command, "--help"])
    assert end.value.code == 0 and "usage: shark" in capsys.readouterr().out
