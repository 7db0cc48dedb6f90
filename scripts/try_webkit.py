"""From the names to a win and a rematch, on two phones' pages and a television's, in WebKitGTK. See .ci/webkit."""

import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "offline")]

from selenium import webdriver  # noqa: E402
from selenium.webdriver.common.by import By  # noqa: E402

from tests.web.hosting import ThreadHost, hosted, until  # noqa: E402

TIME_TO_SEE = 1.0  # seconds. A page drops a tap on what has only just appeared
AT_REST = """const root = document.documentElement, {link, seen, version} = root.dataset;
const isBusy = root.classList.contains("play") && (root.hasAttribute("data-busy") || seen !== arguments[0]);
return link === "live" && version === arguments[0] && !isBusy && Boolean(document.querySelector("#ground > g"));"""


class Page:
    def __init__(self, stack: ExitStack, host: ThreadHost, link: str, size: tuple[int, int]) -> None:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver")
        self.host, self.browser = host, stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        self.browser.set_window_size(*size)
        self.browser.get(link)
        self.browser.execute_script("localStorage.setItem('catan-wonders language', 'de')")
        self.browser.refresh()

    def find(self, selector: str):
        until(lambda: self.browser.execute_script(AT_REST, self.host.page_version()))
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def tap(self, *selectors: str) -> None:
        for selector in selectors:
            self.find(selector)
            time.sleep(TIME_TO_SEE)
            self.find(selector).click()
            self.find("body")  # the host has answered

    def press(self, *actions: str) -> None:
        self.tap(*(f'[data-action="{action}"]' for action in actions))

    def build(self) -> None:
        """At the first place that is lit."""
        target = self.find("#targets .legal [data-answer]")
        self.browser.execute_script("arguments[0].dispatchEvent(new MouseEvent('click', {bubbles: true}))", target)
        self.tap("button.confirm")


def play(host: ThreadHost, anna: Page, ben: Page, television: Page) -> None:
    for phone, name in ((anna, "Anna"), (ben, "Jörg")):
        phone.find("input").send_keys(name)
        phone.press("join")
    anna.press("done", "starter Anna", "through-the-desert", "start")
    for phone in (anna, ben, ben, anna):
        phone.build()
    anna.tap('[data-roll="6"]')
    assert television.find("#roll").text == "6" and "Anna" in television.find("#headline").text
    anna.press("city")
    anna.build()
    assert host.enter("Anna points +10").status == 200
    ben.tap('[data-roll="8"]')
    anna.tap('[data-roll="9"]')
    anna.press("wonder")
    anna.tap('#dock [data-answer="oracle"]', "button.confirm")
    assert "gewonnen" in anna.find("#concern").text and "Anna" in television.find("#headline").text
    assert host.state()["state"]["winner"] == "Anna"
    ben.press("rematch", "start")
    assert "Jörg" in television.find("#headline").text and not host.live.game.rows


def main() -> None:
    with ExitStack() as stack:
        folder = os.environ["CATAN_WONDERS_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        host = stack.enter_context(hosted(None, folder))
        phones = [Page(stack, host, host.play, (450, 900)) for _ in range(2)]
        play(host, *phones, Page(stack, host, host.watch, (1280, 720)))
        assert host.told == [], host.told
    print("The pages play in WebKit.")


if __name__ == "__main__":
    main()
