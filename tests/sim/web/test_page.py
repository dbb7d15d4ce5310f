"""The web page, in headless Chromium."""

import base64
import io
import json
import os
import random
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from sim.cli import main

KEYS = {"a": "x", "b": "z", "start": "Enter"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "device_scale_factor": 3}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# From a blank start to the first turn of a five-minute game against Robo, who wins soon.
INTO_A_GAME = "down a a a right right right right a down a a"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (chromium and shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium and Node.js")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    file = tmp_path_factory.mktemp("web") / "game.html"
    main(["web", str(file), "--seed", "1"])
    return file.as_uri()


class Tab:
    def __init__(self, context, address):
        self.page = page = context.new_page()
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(address)
        self.notice = page.locator("#notice")

    @property
    def scene(self):
        return self.page.locator("#screen[data-ready=true]").get_attribute("data-scene")

    def press(self, buttons):
        for button in buttons.split():
            assert self.scene
            self.page.keyboard.press(KEYS.get(button, "Arrow" + button.title()))
            self.page.wait_for_timeout(50)

    def tap(self, x, y):
        assert self.scene
        box = self.page.locator("#screen").bounding_box()
        zoom = box["width"] / 160
        self.page.touchscreen.tap(box["x"] + x * zoom, box["y"] + y * zoom)
        self.page.wait_for_timeout(50)

    def picture(self):
        assert self.scene
        url = self.page.locator("#screen").evaluate("canvas => canvas.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")


@pytest.fixture
def open_tab(browser, address):
    contexts = []

    def open_(script=None, **options):
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        if script:
            contexts[-1].add_init_script(script)
        return Tab(contexts[-1], address)

    yield open_
    for context in contexts:
        context.close()


def test_it_shows_the_simulators_pixels_in_the_browsers_language(open_tab, power_on, address):
    tab = open_tab(locale="de-AT")
    player = power_on(settings={"CUBEMATCH_LANGUAGE": "de"})
    for buttons in ("", INTO_A_GAME, "right down", "a down a"):
        tab.press(buttons)
        player.press(buttons)
        assert tab.picture().tobytes() == player.simulator.picture().tobytes(), buttons
    assert [url for url in tab.requests if not url.startswith("data:")] == [address]


def test_a_whole_game_by_keys_with_a_reload_in_mid_round(open_tab):
    tab, rng = open_tab(), random.Random(1)
    tab.press(INTO_A_GAME + " a a")
    before = tab.picture().crop((0, 0, 160, 110))
    tab.page.reload()
    tab.press("a")
    assert tab.picture().crop((0, 0, 160, 110)) == before
    for _ in range(300):
        if tab.scene == "winner":
            break
        tab.press(rng.choice(("right a a", "down a a", "a down a")) if tab.scene == "play" else "a")
    assert tab.scene == "winner" and tab.notice.is_hidden()


def test_a_whole_game_by_touch_on_a_phone(open_tab):
    tab, rng = open_tab(**PHONE), random.Random(1)
    # No tutorial, a new game, one player, Robo, five minutes.
    for y in (97, 52, 66, 98, 35, 70):
        tab.tap(86, y)
    assert tab.scene == "play"
    for _ in range(300):
        if tab.scene == "winner":
            break
        if tab.scene == "play":
            tab.tap(rng.choice((124, 146)), rng.choice((50, 72, 94)))
            tab.tap(14 + 22 * rng.randrange(5), 11 + 22 * rng.randrange(5))
        else:
            assert tab.scene
            tab.page.locator("[data-key=a]").tap()
    assert tab.scene == "winner" and tab.notice.is_hidden()
    assert tab.page.evaluate("[scrollY, visualViewport.scale, `${getSelection()}`]") == [0, 1, ""]


def test_a_save_goes_to_the_simulator_and_back(open_tab, cubematch, tmp_path):
    tab = open_tab()
    tab.press(INTO_A_GAME)
    assert tab.scene == "play"
    with tab.page.expect_download() as download:
        tab.page.click("#download")
    download.value.save_as(tmp_path / "a.nvm")
    assert json.loads(cubematch("inspect", "a.nvm")[1])["game"]["level"] == "normal"
    other = open_tab()
    other.page.on("dialog", lambda dialog: dialog.accept())
    (tmp_path / "b.nvm").write_text("no save")
    assert other.scene == "welcome"
    other.page.set_input_files("#file", tmp_path / "b.nvm")
    expect(other.notice).to_contain_text("holds no")
    other.page.set_input_files("#file", tmp_path / "a.nvm")
    expect(other.page.locator("#screen")).to_have_attribute("data-scene", "title")
    other.press("a")
    assert other.picture() == tab.picture()


def test_blocked_storage_and_a_second_tab_get_a_notice(open_tab, address):
    blocked = open_tab("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    blocked.press("down a")
    assert blocked.scene == "title" and "will not keep" in blocked.notice.text_content()
    first = open_tab()
    assert first.scene
    second = Tab(first.page.context, address)
    expect(first.notice).to_contain_text("went on in another tab")
    expect(second.notice).to_contain_text("goes on in this one")


def test_the_largest_page_is_within_2_mb_and_a_users_words_stay_text(browser, cubematch, tmp_path):
    (tmp_path / "xx.txt").write_text("language.name = </script><b>\ntitle.play = <!--")
    (tmp_path / "pets").mkdir()
    Image.new("RGB", (9, 9), "red").save(tmp_path / "pets" / "rex.png")
    options = ("--board", "pajenicko_picopad", "--lang", "xx.txt", "--theme", "pets")
    assert cubematch("web", "a.html", *options)[0] == 0
    assert (tmp_path / "a.html").stat().st_size <= 2_000_000
    with browser.new_context() as context:
        tab = Tab(context, (tmp_path / "a.html").as_uri())
        assert tab.scene == "welcome" and tab.page.locator("b").count() == 0
