import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from bot.drawing.chronicle import chronicle, maps
from tests.bot.drawing.chronicle.sample import HOSTILE, game

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH: install it to test the chronicle")


# One test, since Playwright's own event loop must be gone before any asyncio test runs in this process.
@pytest.mark.soak
def test_a_reader_can_browse_the_chronicle(tmp_path, monkeypatch):
    file, thinned = tmp_path / "index.html", tmp_path / "thinned.html"
    file.write_text(chronicle(*game(4)), "utf-8")
    monkeypatch.setattr(maps, "painted", lambda scene: Image.new("RGB", (1800, 20)))
    thinned.write_text(chronicle(*game(4), limit=0), "utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 360, "height": 740}, offline=True)
        complaints = []
        page.on("pageerror", complaints.append)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(("data:", "file:", "blob:")) or complaints.append(sent.url))
        page.clock.install()
        page.goto(file.as_uri())

        turns_pages(page)
        plays_to_the_end(page)
        shows_hostile_text_as_text(page)
        for width in (320, 1400):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width

        page.goto(f"{thinned.as_uri()}#turn-3")
        expect(page.locator("figcaption:visible")).to_have_text("The map is from 2 turns earlier.")
        assert page.locator("img:visible").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
        assert complaints == []

        scriptless = browser.new_page(java_script_enabled=False, offline=True)
        scriptless.goto(file.as_uri())
        assert scriptless.locator("article:visible").count() == 4


def is_at(page, turn):
    expect(page.locator("article:visible h2")).to_have_text(f"Season {turn}")
    expect(page.locator(".legend b").first).to_have_text(str(9 + turn))
    assert page.locator("img:visible").get_attribute("alt") == f"Map {turn} {HOSTILE}"


def turns_pages(page):
    is_at(page, 1)
    assert page.locator("img:visible").evaluate("image => image.naturalWidth") >= 1000
    for key, turn in [("ArrowLeft", 1), ("ArrowRight", 2), ("End", 4), ("ArrowRight", 4), ("Home", 1)]:
        page.keyboard.press(key)
        is_at(page, turn)
    page.get_by_role("slider").fill("2")
    is_at(page, 3)
    page.keyboard.press("ArrowLeft")
    is_at(page, 2)
    page.get_by_label("Next turn").click()
    is_at(page, 3)
    page.locator(".plot").click(position={"x": 2, "y": 50})
    is_at(page, 1)


def plays_to_the_end(page):
    page.get_by_label("Play").click()
    page.clock.run_for(10_000)
    is_at(page, 4)
    expect(page.get_by_label("Play")).to_have_attribute("aria-pressed", "false")


def shows_hostile_text_as_text(page):
    page.locator("summary:visible").click()
    expect(page.locator(".log:visible > *")).to_have_text([HOSTILE, "Battle 4 of Zoë", HOSTILE])
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".log:visible p").first).to_have_text("Battle 3 of Zoë")
    assert page.title() == HOSTILE
    for selector in ("h1", "cite bdi", ".legend bdi", ".goal-name", ".chart h2"):
        expect(page.locator(f"{selector}:visible").first).to_have_text(HOSTILE)
    assert page.locator("img").count() == 4
    assert page.evaluate("window.hacked") is None
