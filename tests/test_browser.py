"""The course in a real browser: JupyterLab as `shark lab` starts it, and the exported pages."""

import os
import re
import shutil
import subprocess
import time
import urllib.error
import urllib.request

import psutil
import pytest
from helpers import KOREAN_LESSONS, LESSONS, ROOT, SHARK, shark

from shark import mistake, play, tornado
from sharkkit.copies.lab import copy_course

FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def playwright():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    api.expect.set_options(timeout=60_000)
    return api


@pytest.fixture(scope="module")
def browser(playwright):
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


def listening(process):
    """Its addresses. On Windows an environment's python.exe runs the real one as a child."""
    server = process.children()[0] if os.name == "nt" and process.children() else process
    return {c.laddr.ip for c in server.net_connections() if c.status == "LISTEN"}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """(the process, its address, its token)."""
    home = tmp_path_factory.mktemp("lab")
    (home / "jupyter_server_config.json").write_text(
        '{"LabApp": {"open_browser": false, "news_url": null, "extension_manager": "readonly",'
        ' "check_for_updates_class": "jupyterlab.NeverCheckForUpdate"}}'
    )
    env = os.environ | {f"JUPYTER_{name}_DIR": str(home) for name in ("CONFIG", "DATA", "RUNTIME")}
    command = [*SHARK, "lab", home / "내 공부"]
    with psutil.Popen(command, env=env, stderr=subprocess.PIPE, errors="replace") as process:
        found = (
            re.search(r"(http://127.0.0.1:\d+)(/\S+)\?token=(\w+)", line) for line in process.stderr
        )
        address, path, token = next(filter(None, found)).groups()
        while not listening(process):  # it speaks before it listens
            time.sleep(0.1)
        yield process, address, path, token
        process.terminate()
        process.communicate()


def test_jupyterlab_listens_on_loopback_and_wants_its_token(lab):
    process, address, path, _ = lab
    assert listening(process) == {"127.0.0.1"}
    assert path == "/lab/tree/notebooks/00_start_here.ipynb"
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}/api/contents")


def drive(page, expect):
    """Press every control of lesson 00's first player. The second player must not move."""
    player, other = page.locator(".shark-player").nth(0), page.locator(".shark-player").nth(1)
    caption, image = player.locator(".shark-caption"), player.locator("img")
    start = image.get_attribute("src")
    player.get_by_label("Step forward").click()
    expect(caption).to_contain_text("Step 1: west to (2, 1)")
    assert image.get_attribute("src") != start
    for key, words in [("ArrowRight", "Step 2:"), ("End", "Step 24:"), ("ArrowLeft", "Step 23:")]:
        page.keyboard.press(key)
        expect(caption).to_contain_text(words)
    player.get_by_label("Frame").fill("1")
    player.get_by_label("Step back").click()
    assert image.get_attribute("src") == start
    toggle = player.get_by_label("Play or pause")
    toggle.click()
    expect(toggle).to_have_text("Pause")
    toggle.click()
    paused = caption.inner_text()
    page.wait_for_timeout(1000)
    assert caption.inner_text() == paused
    player.get_by_label("Frame").fill("20")
    player.get_by_label("Speed").select_option("8")
    toggle.click()
    expect(caption).to_contain_text("Step 24:")
    expect(toggle).to_have_text("Play")
    expect(other.locator(".shark-caption")).to_contain_text("Start.")


def test_the_player_in_jupyterlab(lab, browser, playwright):
    _, address, path, token = lab
    page, expect = browser.new_page(viewport={"width": 1400, "height": 4000}), playwright.expect
    page.goto(f"{address}{path}?token={token}")
    player = page.locator(".shark-player").first
    expect(player.locator("img")).to_be_visible()  # not trusted yet: a still, and no controls
    assert player.locator("img").evaluate("image => image.naturalWidth") > 300
    expect(player.locator("button")).to_have_count(0)

    expect(page.get_by_text("| Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    expect(page.locator(".shark-player button")).to_have_count(6)
    drive(page, expect)

    # Our keys stay in the player, and JupyterLab's own still work from there.
    active = page.locator(".jp-Cell.jp-mod-active")
    player.locator("img").click()
    page.keyboard.press("Home")
    expect(player.locator(".shark-caption")).to_contain_text("The tornado starts")
    expect(active).to_contain_text("play(storm)")
    for choice in "2", None:  # after the speed menu too, whether or not the speed changed
        player.get_by_label("Speed").focus()
        if choice:
            player.get_by_label("Speed").select_option(choice)
        page.keyboard.press("ArrowRight")
        expect(player.locator(".shark-caption")).to_contain_text("Step 1:")
        page.keyboard.press("ArrowLeft")
        expect(player.locator(".shark-caption")).to_contain_text("The tornado starts")
    assert player.bounding_box()["height"] < 530  # what JupyterLab leaves of a window of 650
    page.set_viewport_size({"width": 1400, "height": 530})
    assert player.evaluate("player => player.scrollHeight") <= 410
    player.locator("img").click()
    page.keyboard.press("Shift+Enter")
    expect(active).to_contain_text("The rain")
    page.close()


def test_two_runs_and_their_caption_fit_a_low_window(browser):
    grid = tornado.random_grid(21)
    player = play(tornado.run(grid), mistake("first-line-outside").run(grid), start=224, stop=226)
    page = browser.new_page()
    page.set_content(f'<!doctype html><body style="font:14px/1.3 sans-serif">{player.html()}')
    for width in 700, 1000:
        page.set_viewport_size({"width": width, "height": 650})
        places = []
        for frame in "0", "1":  # the second has the longer caption
            page.get_by_label("Frame").fill(frame)
            places.append(page.get_by_label("Frame").bounding_box())
            remark = page.get_by_text("The first difference is in").bounding_box()
            assert remark["y"] + remark["height"] < 535  # what JupyterLab leaves, and the margin
        assert places[0] == places[1] and page.locator("img").bounding_box()["height"] > 300


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    copy_course(course)
    for lesson in KOREAN_LESSONS[1:]:  # one is enough for a link to a twin
        (course / lesson.relative_to(ROOT)).unlink()
    assert shark("export", "읽기 only", cwd=course)[0] == 0
    return course / "읽기 only"


# Whether every figure is loaded, described, and whole within the box that it could scroll in.
FIGURES_FIT = """[...document.querySelectorAll(".output_area img")].every(image =>
    image.naturalWidth > 0 && image.alt && image.width <= image.closest(".cell").clientWidth)"""


def test_the_export_works_offline_on_a_desk_and_on_a_phone(site, browser, playwright):
    page, requests, errors = browser.new_context(offline=True).new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", errors.append)
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Start here").click()
    drive(page, playwright.expect)
    for lesson in LESSONS:
        page.wait_for_url(f"**/{lesson.stem}.html")
        for width in 1200, 390:
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert page.evaluate(FIGURES_FIT)
        for address in page.evaluate("[...document.links].map(a => a.getAttribute('href'))"):
            assert ":" in address or (site / address.partition("#")[0]).exists()
        if lesson != LESSONS[-1]:
            page.locator("nav [rel=next]").last.click()
    assert not errors and all(url.startswith(("file:", "data:")) for url in requests)


def test_on_a_phone_a_tap_enlarges_a_figure_and_korean_words_stay_whole(site, browser):
    page = browser.new_page(viewport={"width": 390, "height": 800})
    page.goto((site / "00_start_here.html").as_uri())
    figure = page.locator(".figure").first
    for hint, is_large in ("Tap to enlarge", False), ("Scroll sideways", True):
        assert figure.inner_text().strip().startswith(hint)
        assert (figure.locator("img").bounding_box()["width"] > 390) == is_large
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        figure.click()
    words = "<span>마법사상어와토네이도</span> " * 20
    page.locator("main p").first.evaluate("(p, words) => p.innerHTML = words", words)
    spans = page.locator("main p").first.locator("span")
    assert spans.evaluate_all("spans => spans.every(span => span.getClientRects().length == 1)")
