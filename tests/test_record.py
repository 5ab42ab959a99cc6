"""The recorder: the same moments in every language, from programs in awkward styles."""

import json
import linecache
from pathlib import Path

import pytest
from helpers import ROOT, as_java_8, need

from shark import check
from shark.rain import plain
from sharkkit.judge.record import Variable, outline, record
from sharkkit.judge.run.languages import Program, java, prepare, prepare_function

# Each has the same statement on the same line. Turn 2 is skipped, and turn 4 breaks.
TURNS = {
    "python": """\
STEP = [1, 2]
grid = [[0] * 50 for _ in range(50)]
def grow(turn):
    total = 100
    for i in range(2):
        grid[0][i] += STEP[i]

def main():
    total, last = 0, int(input())
    for turn in range(1, 10):
        if turn == 2: continue
        if turn == last: break
        grow(turn)
        total += turn

    print(total)
main()
""",
    "c": """\
int STEP[] = {1, 2};
int grid[50][50]; int scanf(const char *, ...), printf(const char *, ...);
void grow(int turn) {
    int total = 100;
    for (int i = 0; i < 2; i++)
        grid[0][i] += STEP[i];
}
int main(void) {
    int total = 0, last; scanf("%d", &last);
    for (int turn = 1; turn < 10; turn++) {
        if (turn == 2) continue;
        if (turn == last) break;
        grow(turn);
        total += turn;
    }
    printf("%d\\n", total);
}
""",
    "java": """\
public class Main { static int[] STEP = {1, 2};
static int[][] grid = new int[50][50];
static void grow(int turn) {
    int total = 100;
    for (int i = 0; i < 2; i++)
        grid[0][i] += STEP[i];
}
public static void main(String[] args) {
    int total = 0, last = new java.util.Scanner(System.in).nextInt();
    for (int turn = 1; turn < 10; turn++) {
        if (turn == 2) continue;
        if (turn == last) break;
        grow(turn);
        total += turn;
    }
    System.out.println(total);
}}
""",
}
TURNS["cpp"] = TURNS["c"].replace("int scanf(", 'extern "C" int scanf(')

AWKWARD = {
    "python": """\
import sys, threading
from collections import deque
class Fish:
    __slots__ = "r", "c"
    def __init__(self, r, c):
        self.r, self.c = r, c
class Game:
    def __init__(self):
        self.격자 = [[1, 2], [3, 4]]
        self.me = self
def cells():
    for r in range(2):
        yield r
def twice(x):
    for _ in range(1):
        x *= 2
    return x
def main():
    game, fish, line, seen = Game(), [Fish(1, 2)], deque([(5, 6)]), {(1, 2): 3}
    huge = [[[0] * 200] * 3] * 2000 + [[1]]
    for r in cells():
        try:
            for c in [0]:
                1 / c
        except ZeroDivisionError:
            game.격자[r] = [twice(x) for x in game.격자[r]]
    else:
        print(game.격자[1][1])
threading.Thread(target=main).start()
""",
    "c": """\
#include <stdio.h>
#include <stdlib.h>
#define EACH(i, n) for (register int i = 0; i < (n); i++)
typedef struct { int r, c; } Fish;
struct Game { int 격자[2][2]; unsigned flag : 1; struct Game *me; } game = {{{1, 2}, {3, 4}}};
Fish fish[1] = {{1, 2}};
int index, y1;
void twice(int n, int row[n]) { EACH(i, n) row[i] *= 2; }
int main() {
    int n = 1, *wild, r = 0;
    int line[n][n + 1];
    line[0][0] = 5, line[0][1] = 6;
again:
    switch (r) {
    case 0:
    case 1: twice(2, game.격자[r]); break;
    default: goto done;
    }
    do { if (r < 9) r++; else continue; } while (0);
    goto again;
done:
    EACH(i, 1) printf("%d\\n", game.격자[1][1]);
    return 0;
}
""",
    "cpp": """\
#include <bits/stdc++.h>
#define EACH(i, n) for (int i = 0; i < (n); i++)
#define int long long
using namespace std;
const int N = 2;
int data[3], size;
struct Fish { int r, c; bool operator<(const Fish &o) const { return r < o.r; } };
class Game {
    array<array<int, 2>, 2> 격자{{{1, 2}, {3, 4}}};
    static const int K = 2;
    int spare[2] = {};
  public:
    void twice(int r) { for (auto &x : 격자[r]) x *= K; }
    int corner() const { return 격자[1][1]; }
} game;
vector<vector<bool>> flags(N, vector<bool>(N));
template <class T> constexpr T sum(T n) { T s = 0; EACH(i, n) s += i; return s; }
static_assert(sum(3) == 3);
bool more(int &r) { for (;;) return r++ < 2; }
signed main() {
    priority_queue<Fish> fish;
    queue<tuple<int, int>> line;
    map<pair<int, int>, int> seen{{{1, 2}, 3}};
    vector<int> row(N);
    string word = "a"; double half = 0.5; bitset<4> bits; unique_ptr<int> owner; ifstream *file;
    fish.push({1, 2}), line.push({5, 6});
    auto turn = [&](int r) { EACH(i, 1) game.twice(r); };
    int r = 0;
    while (more(r)) {
        vector<vector<int>> gone(9, vector<int>(9));
        auto [a, b] = line.front();
        { int r = 7; if (r) turn(a - 5); else turn(b); }
        if (r == 1) continue;
        turn(1);
    }
#ifndef ONLINE_JUDGE
    for (;;) {
#endif
    cout << game.corner() << endl;
}
""",
    "java": """\
import java.util.*;
import java.awt.Point;
public class Solution {
    enum Way { UP, DOWN }
    static class List { List next = this; }
    class Game { final int[][] 격자; Game() { 격자 = new int[][] {{1, 2}, {3, 4}}; } }
    static Map<java.util.List<Integer>, Integer> seen = new HashMap<>();
    static int first(int... all) { while (true) { for (int x : all) return x; } }
    void play() {
        Game game = new Game();
        final int unset;
        Queue<int[]> line;
        line = new ArrayDeque<>();
        line.add(new int[] {5, 6});
        Point[] fish = {new Point(1, 2)};
        List ring = new List();
        Way way = Way.DOWN;
        seen.put(Arrays.asList(1, 2), 3);
        rows:
        for (int r = 0; ; r++)
            for (int c = 0; ; c++) {
                int factor;
                if (r == 2) break rows;
                else if (c == 2) continue rows;
                switch (way) { case UP: int z = 1; factor = z; break; default: factor = first(2); }
                game.격자[r][c] *= factor;
            }
        line.forEach(x -> { for (int y : x) if (y < 0) return; });
        System.out.println(game.격자[1][1]);
    }
    public static void main(String[] args) { new java.util.Timer(true);  // a daemon thread
        new Thread(null, new Runnable() {
            public void run() { new Solution().play(); }
        }, "big", 1 << 26).start();
    }
}
""",
}

# The input says how the third pass goes wrong.
ENDINGS = {
    "python": """\
how = int(input())
def go(turn):
    if turn == 3 and how == 1: raise ValueError
    while turn == 3 and how == 2: pass
    if turn < 5: go(turn + 1)
go(1)
""",
    "cpp": """\
#include <cstdio>
int how; void go(int turn) {
    if (turn == 3 && how == 1) throw 1;
    while (turn == 3 && how == 2);
    if (turn < 5) go(turn + 1);
} int main() { scanf("%d", &how); go(1); }
""",
    "java": """\
class Main { static int how = new java.util.Scanner(System.in).nextInt();
static void go(int turn) {
    if (turn == 3 && how == 1) throw new Error();
    while (turn == 3 && how == 2);
    if (turn < 5) go(turn + 1);
} public static void main(String[] args) { go(1); } }
""",
}


def recordable(source, language, folder):
    """Only the copy is run, so Java, which is slow to compile, has no build of its own."""
    need(language)
    if language == "java":
        return Program("mine", language, [], folder / "Main.java", source)
    return prepare("mine", source, language, folder)


def values(moment):
    return {variable.name: value for variable, value in moment.variables.items()}


@pytest.mark.parametrize("language", TURNS)
def test_every_language_gives_the_same_moments(language, tmp_path):
    program = recordable(TURNS[language], language, tmp_path)
    recording = record(program, "4\n", depth=1, size=3)
    assert (recording.end, recording.stdout.strip()) == ("exit", "4")
    marks = [moment for moment in recording.moments if moment.kind != "statement"]
    total, grid = Variable("main", "total"), Variable("", "grid")
    seen = [(m.kind, m.loops[0].passes, m.stack[-1].first, m.variables[total]) for m in marks]
    assert seen == [
        ("start", 0, 10, 0),
        ("pass", 1, 14, 1),
        ("pass", 2, 11, 1),
        ("pass", 3, 14, 4),
        ("after", 4, 10, 4),
    ]
    assert marks[-1].variables[grid] == [[2, 4, 0], [0, 0, 0], [0, 0, 0]]
    assert marks[1].variables[grid] is marks[2].variables[grid]

    late = record(program, "4\n", depth=1, size=3, closely=range(1, 2)).moments
    assert [(m.kind, m.loops[0].passes) for m in late] == [
        ("start", 0),
        ("pass", 1),
        ("statement", 2),
        ("pass", 2),
    ]

    inner = next(m for m in record(program, "4\n", depth=2, size=3).moments if len(m.loops) == 2)
    assert [place[:3] for place in inner.stack[-2:]] == [("main", 13, 13), ("grow", 5, 6)]
    assert (inner.variables[total], inner.variables[Variable("grow", "total")]) == (0, 100)

    found, call = outline(program), inner.stack[-2]
    assert [place[:2] for place in found.calls(call)] == [("grow", 3)]
    assert [table[:3] for table in found.reads(call)] == [("", 1, 1)]
    assert found.text(13).startswith("grow(turn)")


@pytest.mark.parametrize("language", AWKWARD)
def test_awkward_styles_keep_their_answers_and_show_their_state(language, tmp_path, monkeypatch):
    program = recordable(AWKWARD[language], language, tmp_path)
    if language == "java":
        monkeypatch.setattr(java, "COMPILING", [*java.COMPILING, *as_java_8()])
    recording = record(program, "", depth=3, size=5)
    assert (recording.end, recording.stdout.strip()) == ("exit", "8")
    last = values(next(m for m in reversed(recording.moments) if "line" in values(m)))
    assert last["game.격자"][1] == [6, 8]
    assert (last["fish"], last["line"]) == ([[1, 2]], [[5, 6]])
    assert language == "c" or last["seen"] == {(1, 2): 3}
    assert not {"huge", "half", "gone", "wild"} & set(last)


@pytest.mark.parametrize("language", ENDINGS)
def test_a_recursion_is_a_loop_and_a_bad_end_finishes_no_pass(language, tmp_path):
    program = recordable(ENDINGS[language], language, tmp_path)
    limit = 0.6 if language == "java" else 0.2
    for how, end, line, seconds in [(1, "crash", 3, 5), (2, "limit", 4, limit)]:
        recording = record(program, f"{how}\n", depth=1, size=5, seconds=seconds)
        marks = [(m.kind, m.loops[0].passes) for m in recording.moments if m.kind != "statement"]
        assert marks == [("start", 0), ("pass", 1), ("pass", 2)]
        assert (recording.end, recording.ended_at[-1].first) == (end, line)
    whole = record(program, "0\n", depth=1, size=5).moments
    assert [m.loops[0].passes for m in whole if m.kind == "after"] == [5]


def test_a_loops_else_is_no_part_of_it(tmp_path):
    source = "for t in 1, 2:\n  for n in [t]: pass\n  else: continue\nelse: t = 9\nprint(t)"
    recording = record(recordable(source, "python", tmp_path), "", depth=2, size=5)
    marks = [m for m in recording.moments if m.kind in ("pass", "after")]
    turn = [("pass", 2), ("after", 2), ("pass", 1)]
    assert [(m.kind, len(m.loops)) for m in marks] == [*turn, *turn, ("after", 1)]
    assert values(marks[-1])["t"] == 2 and recording.stdout.strip() == "9"


def test_a_run_that_gives_too_much_is_cut(tmp_path, monkeypatch):
    monkeypatch.setattr("sharkkit.judge.record.recorder.MOST_BYTES", 5000)
    for passes in 200, 10**9:
        program = recordable(f"for n in range({passes}): pass", "python", tmp_path)
        recording = record(program, "", depth=1, size=5, seconds=60)
        assert recording.end == "limit" and 0 < len(recording.moments) < 200


def test_a_copy_that_does_not_compile_gives_nothing(tmp_path):
    source = "int sharkkit_tell; int main() { for (;;) return 0; }"
    assert record(prepare("clash", source, "c", tmp_path), "", depth=1, size=5) is None


def test_a_function_is_recorded_with_its_helpers_from_other_cells(tmp_path, monkeypatch):
    cells = {
        "<cell 1>": "def fill(water):\n    for row in water:\n        row[0] += 1\n",
        "<cell 2>": "def solve(water):\n    fill(water)\n    lent(water, [(0, 0)])\n    return 7\n",
    }
    names = {"__name__": "__main__", "lent": plain.rain_and_copy}
    for name, cell in cells.items():
        monkeypatch.setitem(linecache.cache, name, (0, None, cell.splitlines(True), name))
        exec(compile(cell, name, "exec"), names)
    program = prepare_function("solve", names["solve"], tmp_path)
    recording = record(program, json.dumps([[[0, 0], [0, 0]]]), depth=1, size=5)
    assert (recording.end, recording.stdout.strip()) == ("exit", "7")
    files = {Path(moment.stack[-1].file).name: moment.stack[-1] for moment in recording.moments}
    lent = {name: place.file in outline(program).lent for name, place in files.items()}
    assert lent == {"<cell 1>": False, "<cell 2>": False, "plain.py": True}
    assert outline(program).text(3, "<cell 1>") == "row[0] += 1"


def test_a_learner_may_name_things_after_the_shark():
    need("cpp")
    source = (ROOT / "notebooks/solutions/rain.cpp").read_text("utf-8")
    names = "int shark_step, shark_size, shark_end, shark_list;\nint main"
    assert check("rain", source.replace("int main", names).replace(">= 2", ">= 3")).first_wrong
