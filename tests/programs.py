"""Stand-alone programs in the style that learners write, and edits that make them wrong.

None of this uses the catalogue's rules. Java and C++ share their bodies, and so their edits.
"""

from contextlib import redirect_stdout
from io import StringIO
from unittest.mock import patch

from helpers import ROOT

from sharkkit.judge.mistakes import CRASH

TORNADO_PY = """\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
west = [(-1,1,1),(1,1,1),(-2,0,2),(2,0,2),(-1,0,7),(1,0,7),(-1,-1,10),(1,-1,10),(0,-2,5)]
masks = [west]
for _ in range(3):
    masks.append([(-c, r, p) for r, c, p in masks[-1]])
dx, dy = [0, 1, 0, -1], [-1, 0, 1, 0]
def ok(r, c):
    return 0 <= r < n and 0 <= c < n
x = y = n // 2
ans = 0
for leg in range(2 * n - 1):
    d = leg % 4
    for _ in range(min(leg // 2 + 1, n - 1)):
        x += dx[d]; y += dy[d]
        sand = rest = a[x][y]; a[x][y] = 0
        for r, c, p in masks[d]:
            part = sand * p // 100
            if ok(x + r, y + c):
                a[x + r][y + c] += part; rest -= part
            else:
                ans += part; rest -= part
        if ok(x + dx[d], y + dy[d]):
            a[x + dx[d]][y + dy[d]] += rest
        else:
            ans += rest
print(ans)
"""

RAIN_PY = """\
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
seen = set()
for _ in range(m):
    d, s = map(int, input().split())
    moved = [((x + dx[d - 1] * s) % n, (y + dy[d - 1] * s) % n) for x, y in clouds]
    seen = set(moved)
    for x, y in moved:
        a[x][y] += 1
    for x, y in moved:  # copy
        for k in range(1, 8, 2):
            r, c = x + dx[k], y + dy[k]
            if 0 <= r < n and 0 <= c < n and a[r][c] > 0:
                a[x][y] += 1  # gain
    fresh = []
    for x in range(n):
        for y in range(n):
            if a[x][y] >= 2 and (x, y) not in seen:
                a[x][y] -= 2
                fresh.append((x, y))
    clouds = fresh
print(sum(map(sum, a)))
"""

TORNADO_BODY = """
    int n = next(), x = n / 2, y = n / 2, ans = 0;
    for (int i = 0; i < n * n; i++) a[i / n][i % n] = next();
    for (int leg = 0; leg < 2 * n - 1; leg++)
        for (int k = 0; k <= leg / 2 && k < n - 1; k++) {
            int dx = leg % 2 * (2 - leg % 4), dy = (1 - leg % 2) * (leg % 4 - 1);
            x += dx; y += dy;
            int sand = a[x][y], rest = sand;
            a[x][y] = 0;
            for (int j = 0; j < 10; j++) {
                int r = x + ahead[j] * dx + side[j] * dy, c = y + ahead[j] * dy + side[j] * dx;
                int part = j == 9 ? rest : sand * percent[j] / 100;
                rest -= part;
                if (r >= 0 && c >= 0 && r < n && c < n) a[r][c] += part;
                else ans += part;
            }
        }
"""
RAIN_BODY = """
    int n = next(), m = next(), ans = 0;
    for (int i = 0; i < n * n; i++) a[i / n][i % n] = next();
    cloud[n - 1][0] = cloud[n - 1][1] = cloud[n - 2][0] = cloud[n - 2][1] = 1;
    for (int t = 1; t <= m; t++) {
        int d = next() - 1, s = next();
        for (int x = 0; x < n; x++) for (int y = 0; y < n; y++) if (cloud[x][y] == t) {
            int r = (x + dx[d] * s + 50 * n) % n, c = (y + dy[d] * s + 50 * n) % n;
            a[r][c]++;
            wet[r][c] = t;
        }
        for (int x = 0; x < n; x++) for (int y = 0; y < n; y++) if (wet[x][y] == t)
            for (int k = 1; k < 8; k += 2) {
                int r = x + dx[k], c = y + dy[k];
                if (r >= 0 && c >= 0 && r < n && c < n && a[r][c] > 0) a[x][y]++;
            }
        for (int x = 0; x < n; x++) for (int y = 0; y < n; y++)
            if (a[x][y] >= 2 && wet[x][y] != t) { a[x][y] -= 2; cloud[x][y] = t + 1; }
    }
    for (int i = 0; i < n * n; i++) ans += a[i / n][i % n];
"""
TABLES = (
    "int ahead[] = {-1,-1,0,0,0,0,1,1,2,1}, side[] = {1,-1,2,-2,1,-1,1,-1,0,0},"
    " percent[] = {1,1,2,2,7,7,10,10,5}, dx[] = {0,-1,-1,-1,0,1,1,1}, dy[] = {-1,-1,0,1,1,1,0,-1};"
)
CPP = """#include <cstdio>
int a[499][499], cloud[50][50], wet[50][50];
TABLES
int next() { int v; scanf("%d", &v); return v; }
int main() {BODY    printf("%d\\n", ans);
}
"""
JAVA = """import java.io.*;
public class Main {
static int[][] a = new int[499][499], cloud = new int[50][50], wet = new int[50][50];
static TABLES
static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
static int next() throws IOException { in.nextToken(); return (int) in.nval; }
public static void main(String[] args) throws IOException {BODY    System.out.println(ans);
}
}
"""


def program(spell, language, *edits):
    """A right program, with each (old, new) pair of `edits` applied."""
    if language == "py":
        source = {"tornado": TORNADO_PY, "rain": RAIN_PY}[spell]
    else:
        body = {"tornado": TORNADO_BODY, "rain": RAIN_BODY}[spell]
        source = (
            {"cpp": CPP, "java": JAVA}[language].replace("TABLES", TABLES).replace("BODY", body)
        )
    return edited(source, *edits)


def exam_program(spell, *edits):
    return edited((ROOT / f"notebooks/solutions/{spell}.py").read_text("utf-8"), *edits)


def edited(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


def outputs_of(source, marking):
    """Each small case, with what a Python program prints for it, or CRASH. It starts no process."""
    code = compile(source, "wrong.py", "exec")
    for case in marking.small_cases():
        with patch("sys.stdin", StringIO(marking.text(case))), redirect_stdout(StringIO()) as out:
            try:
                exec(code, {"__name__": "__main__"})
                printed = out.getvalue()
            except (IndexError, ValueError):
                printed = CRASH
        yield case, printed


# (spell, the mistake's id or None, edits...)
# fmt: off
WRONG_PY = [
    ("tornado", "alpha-55-percent", "        if ok(x + dx", "        rest = int(sand * 0.55)\n        if ok(x + dx"),
    ("tornado", "alpha-55-percent", "        if ok(x + dx", "        rest = sand * 55 // 100\n        if ok(x + dx",
     "ans = 0", "ans = 0; total = sum(map(sum, a))", "print(ans)", "print(total - sum(map(sum, a)))"),
    ("tornado", "alpha-keeps-lost", "ans += part; rest -= part", "ans += part"),
    ("tornado", "alpha-keeps-landed", "c] += part; rest -= part", "c] += part"),
    ("tornado", "alpha-loss-uncounted", "ans += rest", "pass"),
    ("tornado", "shares-rounded", "sand * p // 100", "round(sand * p / 100)"),
    ("tornado", "shares-rounded", "sand * p // 100", "int(sand * p / 100 + 0.5)"),
    ("tornado", "mask-not-turned", "in masks[d]", "in west"),
    ("tornado", "mask-turned-clockwise", "(-c, r, p)", "(c, -r, p)"),
    ("tornado", "scatters-old-cell", "        x += dx[d]; y += dy[d]\n", "",
     "ans += rest\n", "ans += rest\n        x += dx[d]; y += dy[d]\n"),
    ("tornado", "overwrites", "c] += part", "c] = part", "]] += rest", "]] = rest"),
    ("tornado", "first-line-outside", "0 <= r < n and 0 <= c", "0 < r < n and 0 < c"),
    ("tornado", "negative-index-wraps", "0 <= r < n and 0 <= c", "r < n and c"),
    ("tornado", "spiral-clockwise", "[0, 1, 0, -1], ", "[0, -1, 0, 1], ", "(-c, r, p)", "(c, -r, p)"),
    ("tornado", "last-leg-missing", "2 * n - 1", "2 * n - 2"),
    ("tornado", None, "(2,0,2)", "(2,1,2)"),
    ("tornado", None, "sand * p // 100", "rest * p // 100"),
    ("tornado", None, "ans += rest", "ans += rest + (rest == 55)"),
    ("tornado", None, "ans += rest", "pass", "in masks[d]", "in west"),
    ("tornado", None, "if ok(x + dx[d], y + dy[d])", "if ok(x + 2 * dx[d], y + 2 * dy[d])"),
    ("rain", "stops-without-clouds", "    clouds = fresh\n", "    clouds = fresh\n    if not clouds: break\n"),
    ("rain", "copy-eight-neighbours", "range(1, 8, 2)", "range(8)"),
    ("rain", "copy-to-neighbours", "a[x][y] += 1  # gain", "a[r][c] += 1"),
    ("rain", "copy-wraps", "x + dx[k], y + dy[k]", "(x + dx[k]) % n, (y + dy[k]) % n"),
    ("rain", "copy-while-raining", "    for x, y in moved:  # copy\n", ""),
    ("rain", "old-clouds-reform", " and (x, y) not in seen", ""),
    ("rain", "skips-start-cells", "set(moved)", "set(clouds)"),
    ("rain", "marks-never-cleared", "seen = set(moved)", "seen |= set(moved)"),
    ("rain", "same-clouds-forever", "clouds = fresh", "clouds = moved"),
    ("rain", "same-clouds-forever", "clouds = fresh", "pass"),
    ("rain", "directions-mirrored", "y + dy[d - 1]", "y - dy[d - 1]"),
    ("rain", "more-than-two", ">= 2", "> 2"),
    ("rain", None, "a[r][c] > 0", "a[r][c] > 1"),
    ("rain", None, "[0, -1, -1, -1, 0,", "[0, -1, 1, -1, 0,"),
    ("rain", None, "range(m)", "range(min(m, 3))"),
    ("rain", None, "range(1, 8, 2)", "range(0, 8, 2)"),
]
WRONG_EXAM = [  # edits to the exam-room programs
    ("firestorm", "no-ice-unhandled", "sizes = [0]", "sizes = []"),
    ("firestorm", "search-starts-on-bare-cell",
     "if ice[r][c] > 0 and not seen[r][c]:", "if not seen[r][c]:",
     "size += 1", "size += ice[r][c] > 0"),
    ("firestorm", "bare-start-counted", "if ice[r][c] > 0 and not seen[r][c]:", "if not seen[r][c]:"),
    ("firestorm", "counts-all-icy-cells", "max(sizes)", "sum(sizes)"),
    ("firestorm", "melts-in-place", "[row[:] for row in ice]", "ice[:]"),
    ("firestorm", "melts-below-zero", "if ice[r][c] > 0:", "if True:"),
    ("firestorm", "outside-is-ice", "count = 0", "count = (r in (0, n - 1)) + (c in (0, n - 1))"),
    ("firestorm", "melts-before-turning",
     "        ice = turn(ice, n, 2**level)\n        ice = melt(ice, n)\n", "        ice = turn(melt(ice, n), n, 2**level)\n"),
    ("firestorm", "level-zero-skipped",
     "        ice = turn(ice, n, 2**level)\n        ice = melt(ice, n)\n", "        if level == 0:\n            continue\n        ice = turn(ice, n, 2**level)\n        ice = melt(ice, n)\n"),
    ("firestorm", "turns-anticlockwise",
     "turned[top + c][left + size - 1 - r] = ice[top + r][left + c]", "turned[top + r][left + c] = ice[top + c][left + size - 1 - r]"),
    ("firestorm", "turns-in-place", "turned = [[0] * n for _ in range(n)]", "turned = ice"),
    ("firestorm", "quarters-slide",
     "        ice = melt(ice, n)\n", "        for _ in range(3 if level else 0):\n            ice = turn(ice, n, 2**level // 2)\n        ice = melt(ice, n)\n"),
    ("fireball", "negative-remainder",
     "r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n", "r, c = abs(r + DR[d] * s) % n, abs(c + DC[d] * s) % n"),
    ("fireball", "speed-stored-mod-n", "c - 1, m, s, d", "c - 1, m, s % n, d"),
    ("fireball", "parity-of-sum", "odd == 0 or odd == len(here)", "sum(ball[4] for ball in here) % 2 == 0"),
    ("fireball", "only-even-is-alike", "odd == 0 or odd == len(here)", "odd == 0"),
    ("fireball", "weightless-balls-kept", "mass // 5 == 0", "False"),
    ("fireball", "cell-key-off-by-one",
     "balls.append((r, c, mass", "key = (r + 1) * n + c + 1; balls.append((key // n - 1, key % n - 1, mass"),
    ("fireball", "row-zero-lost",
     "cells.setdefault((r, c), []).append((r, c, m, s, d))", "if (r + 1) % n and (c + 1) % n: cells.setdefault((r, c), []).append((r, c, m, s, d))"),
    ("fireball", "moves-in-place",
     "r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n", "while (to := ((r + DR[d] * s) % n, (c + DC[d] * s) % n)) > (r, c): r, c = to\n            r, c = to"),
    ("fireball", "parity-swapped", "odd == 0 or odd == len(here)", "0 < odd < len(here)"),
    ("fireball", "lone-ball-splits", "len(here) == 1", "False"),
    ("fireball", "lone-ball-dropped", "balls.append(here[0])", "pass"),
    ("fireball", "pieces-move-at-once",
     "balls.append((r, c, mass", "balls.append(((r + DR[d]) % n, (c + DC[d]) % n, mass"),
    ("fireball", "speed-over-four", "speed // len(here)", "speed // 4"),
    ("fireball", "falls-off-edge",
     "r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n", "r, c = r + DR[d] * s, c + DC[d] * s"),
    ("blizzard", "last-run-never-explodes",
     "if length >= 4:", "if length >= 4 and seen + length < len(line):",
     "kept = []", "kept, seen = [], 0",
     "* length\n", "* length\n                seen += length\n"),
    ("blizzard", "last-group-dropped",
     "find_runs(line):\n            pairs", "find_runs(line)[:-1]:\n            pairs"),
    ("blizzard", "stale-tail", "line = pairs[:room]", "line[:len(pairs)] = pairs[:room]"),
    ("blizzard", "last-cell-never-moves",
     "line = [marble for marble in line if marble != 0]", "line = [marble for marble in line[:room - 1] if marble != 0]"),
    ("blizzard", "overflow-kept", "pairs[:room]", "pairs"),
    ("blizzard", "empty-line-crashes", "    runs = []\n", "    runs, first = [], line[0]\n"),
    ("blizzard", "explodes-one-run-at-a-time",
     "if length >= 4:", "if length >= 4 and score == old:",
     "kept = []", "kept, old = [], score"),
    ("blizzard", "one-wave-only", "            line = kept\n", "            line = kept\n            break\n"),
    ("blizzard", "shattered-score", "line[i] = 0", "score += line[i]; line[i] = 0"),
    ("blizzard", "scores-count-only", "length * marble", "length"),
    ("blizzard", "pair-swapped", "[length, marble]", "[marble, length]"),
    ("blizzard", "directions-clockwise", "        # 1.", "        d = [0, 1, 4, 2, 3][d]\n        # 1."),
    ("blizzard", "deletes-while-shattering", "line[i] = 0", "del line[i]"),
    ("duplicate", "start-cell-counted", "in set(path))", "in set(path) - {shark})"),
    ("duplicate", "revisit-counted-twice", "in set(path))", "in path)"),
    ("duplicate", "shark-never-revisits", "if meal > most:", "if meal > most and path[0] != path[2]:"),
    ("duplicate", "hungry-shark-stays", "[], -1", "[], 0"),
    ("duplicate", "ties-go-to-last", "meal > most", "meal >= most"),
    ("duplicate", "steps-in-wrong-order", "(0, -1), (1, 0)", "(1, 0), (0, -1)"),
    ("duplicate", "smell-fades-late", "smell[r][c] = 3", "smell[r][c] = 4"),
    ("duplicate", "fish-turn-clockwise", "8 if d == 1 else d - 1", "d % 8 + 1"),
    ("duplicate", "stuck-fish-vanish",
     "r, c, d = swim(", "count *= swim(r, c, d, shark, smell) != (r, c, d); r, c, d = swim("),
    ("duplicate", "stuck-fish-turned", "return r, c, d ", "return r, c, d % 8 + 1 "),
    ("duplicate", "counts-overwritten",
     "add(fish, (r, c, d), count)", "crowd[r][c] -= fish.get((r, c, d), 0)",
     "crowd[r][c] += count", "crowd[r][c] += count; fish[r, c, d] = count"),
    ("duplicate", "counts-overwritten",
     "add(fish, (r, c, d), count)", "crowd[r][c] -= fish.get((r, c, d), 0)",
     "crowd[r][c] += count", "crowd[r][c] += count; fish[r, c, d] = count",
     "(r, c, d), count in copies.items()", "(r, c, d), count in sorted(copies.items())"),
    ("duplicate", "smell-on-whole-path", "if crowd[r][c] > 0:", "if True:"),
    ("duplicate", "smell-fades-early", "smell[r][c] = 3", "smell[r][c] = 2"),
    ("duplicate", "smell-not-renewed", "if crowd[r][c] > 0:", "if crowd[r][c] > 0 and not smell[r][c]:"),
    ("duplicate", "copies-alias-originals", "best, most = [], -1", "best, most, copies = [], -1, fish"),
    ("duplicate", "eaten-fish-linger",
     "if key[:2] not in best", "if key[:2] not in best or key[:2] in [k[:2] for k in copies]"),
]
WRONG_C_LIKE = [
    ("tornado", "alpha-55-percent", "? rest :", "? (int) (sand * 0.55) :"),
    ("tornado", "alpha-keeps-landed", "rest -= part;", "", "else ans += part;", "else { ans += part; rest -= part; }"),
    ("tornado", "first-line-outside", "r >= 0 && c >= 0", "r > 0 && c > 0"),
    ("tornado", None, "{1,1,2,2,7,7", "{1,1,2,7,2,7"),
    ("rain", "marks-never-cleared", "wet[x][y] != t", "wet[x][y] == 0"),
    ("rain", "copy-eight-neighbours", "k = 1; k < 8; k += 2", "k = 0; k < 8; k++"),
    ("rain", None, "a[x][y] -= 2", "a[x][y] -= 1"),
]
# fmt: on
