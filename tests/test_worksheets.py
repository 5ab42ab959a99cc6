import re

from shark import rain, tornado, worksheet
from shark.display.describe import describe
from shark.kit.worksheets import pages


def words(page):
    return "\n".join([describe(page), *(text.get_text() for text in page.texts)])


def grid_under(title, page, n):
    rows = page.split(f"{title}\n")[1].splitlines()[:n]
    return [[int(word) for word in row.split()] for row in rows]


def test_worksheets_differ_by_seed_and_keep_the_answers_for_the_key():
    one, again, other = ([words(page) for page in pages(seed)] for seed in (1, 1, 2))
    assert one == again
    assert all(a.split("checksum")[1][:9] != b.split("checksum")[1][:9] for a, b in zip(one, other))
    assert ["Answer: ___" in page for page in one] == [True, True, False, False]
    # Solve the last question of each key page again, from what the question page prints.
    sand = grid_under("The sand", one[0], 3)
    assert f"Answer: {tornado.run(sand)[1].lost} on step 1" in one[2]
    water = grid_under("The water and the clouds", one[1], 4)
    move = tuple(map(int, re.search(r"whole move with d = (\d) and s = (\d)", one[1]).groups()))
    assert one[3].endswith(f"Answer: {rain.solve(water, [move])}")


def test_a_worksheet_that_was_written_on_is_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert worksheet(4) == worksheet(4) == "worksheet-4.pdf"
    assert (tmp_path / "worksheet-4.pdf").read_bytes().count(b"/Type /Page ") == 4
    (tmp_path / "worksheet-4.pdf").write_bytes(b"my answers")
    assert worksheet(4) == "worksheet-4-2.pdf"
    assert (tmp_path / "worksheet-4.pdf").read_bytes() == b"my answers"
