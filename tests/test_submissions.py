"""What learners hand in: pastes, names of files, folders and functions."""

from pathlib import Path

import numpy as np
import pytest
from helpers import need

from shark import InputError, check
from sharkkit.judge.run.languages import Program

DOUBLES = {
    "python": "n = int(input())\nif n:\n    print(2 * n)\n",
    "java": """class Main { public static void main(String[] args) {
        System.out.print(2 * new java.util.Scanner(System.in).nextInt()); } }""",
    "c": """#include <stdio.h>
        #include <stdlib.h>
        int main() { int *n = malloc(4); scanf(" %d", n); printf("%d", 2 * *n); }""",
    "cpp": """#include <stdio.h>
        int main() { int n; int &m = n; scanf(" %d", &m); printf("%d", 2 * n); }""",
}


@pytest.fixture
def judge(tmp_path):
    cases = tmp_path / "cases"
    cases.mkdir()
    (cases / "1.in").write_text("21\n")

    def judge(*solutions, answer="42\n"):
        (cases / "1.out").write_text(answer)
        return check("custom", *solutions, cases=cases)

    return judge


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "group").mkdir()
    (tmp_path / "group/kim.py").write_text(DOUBLES["python"])
    return tmp_path


@pytest.mark.parametrize("language", DOUBLES)
def test_a_paste_from_a_blog_is_read_as_it_looks(language, judge):
    need(language)
    report = judge("\u200b" + DOUBLES[language].replace(" ", "\xa0").replace("\n", "\n\u200b"))
    assert report.verdict == "pass" and "invisible characters" in report.message


def test_so_is_a_file(judge, tmp_path):
    (tmp_path / "blog.py").write_text(DOUBLES["python"].replace(" ", "\xa0"), "utf-8")
    assert judge(tmp_path / "blog.py").verdict == "pass"


def test_an_odd_space_that_is_meant_stays(judge):
    report = judge("print(ord('\xa0'))\n", answer="160")
    assert report.verdict == "pass" and "invisible" not in report.message


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_a_paste_with_only_cs_headers_gets_the_errors_of_its_own_language(language, judge):
    need(language)
    report = judge(DOUBLES[language].replace("2 *", "typo *"))
    assert report.verdict == "unrunnable" and report.message.count("error:") == 1


@pytest.mark.parametrize("name", ["~/group/kim.py", "\n~/group/kim.py\n", "\n  ~/group/kim.py"])
def test_a_files_name_may_have_a_tilde_or_a_line_of_its_own(name, judge, home):
    report = judge(name)
    assert (report.file, report.verdict) == ("~/group/kim.py", "pass")
    with pytest.raises(InputError, match="lee.py was not found"):
        judge(name.replace("kim", "lee"))


def test_so_may_a_folders(judge, home):
    for name in "~/group", "\n~/group\n", Path("~/group"):
        assert [report.verdict for report in judge(name)] == ["pass"]


def test_every_file_that_may_be_a_solution_is_checked_or_named(judge, home):
    named = ["han.py.txt", "yoon.ipynb", "park.zip", "choi"]
    for name in [*named, "1.in", "README.md", ".DS_Store", "Main.class"]:
        (home / "group" / name).write_text("")
    table = repr(judge(home / "group"))
    assert all(name in table for name in named) and table.count("not checked") == len(named)


@pytest.mark.parametrize(
    "rows",
    [
        lambda grid: grid,
        list,
        lambda grid: [list(row) for row in grid],
        lambda grid: tuple(map(tuple, grid)),
    ],
)
def test_a_function_may_return_numpys_rows(rows, judge):
    report = judge(lambda text: rows(np.array([[1, 2], [3, 4]])), answer="1 2\n3 4\n")
    assert report.verdict == "pass"


def input_line(language, source):
    found = Program("mine", language, [], Path(), source).file_reading_line()
    return found and found[0]


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "import sys\nsys.stdin = open('input.txt')"),
        ("python", "import sys\nsys.stdin = io.StringIO(sample())"),
        ("python", 'import io\ninput = io.StringIO("""2 1\n5 5""").readline'),
        ("python", 'SAMPLE = """2 1"""\ninput = StringIO(SAMPLE).readline'),
        ("java", '\nSystem.setIn(new FileInputStream("res/input.txt"));'),
        ("java", '\nbr = new BufferedReader(new FileReader("input.txt"));'),
        ("java", '\nsc = new java.util.Scanner(\n"2 1");'),
        ("java", 'static String src = "2 1";\nsc = new Scanner(src);'),
        ("java", 'String src = "2 1";\nbr = new BufferedReader(new StringReader(src));'),
        ("cpp", '/* a */\nfreopen("input.txt", "r", stdin);'),
        ("cpp", '\nifstream in("input.txt");'),
        ("cpp", '\nistringstream in("2 1"); cin.rdbuf(in.rdbuf());'),
    ],
)
def test_the_line_that_sets_a_programs_own_input_is_found(language, source):
    assert input_line(language, source) == 2


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "# sys.stdin = open('input.txt')\nsys.stdin = open(0)"),
        ("python", "input = io.BytesIO(os.read(0, 99)).readline; out = io.StringIO()"),
        ("python", "sys.stdin = io.StringIO(sys.stdin.read()); log = open('log', 'w')"),
        ("java", "sc = new Scanner(System.in); line = sc.nextLine(); words = new Scanner(line);"),
        ("java", '// System.setIn(new FileInputStream("input.txt"));'),
        ("cpp", '#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif'),
        ("cpp", 'getline(cin, line); stringstream in(line); log = fopen("log", "w");'),
    ],
)
def test_reading_standard_input_is_not_taken_for_that(language, source):
    assert input_line(language, source) is None
