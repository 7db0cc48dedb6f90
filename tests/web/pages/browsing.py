"""Chromium, and the pages as their users handle them."""

import shutil
import threading
from contextlib import contextmanager

from tests.web.hosting import until

SMALL, PHONE, TELEVISION = (320, 568), (390, 844), (1920, 1080)

PATIENCE = 20_000  # ms

_KEEPS_TO_ITSELF = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Each device is a window, for which Chromium would load its own toolbars: a third of a test's time. This list takes
# the place of Playwright's, so it repeats what keeps Chromium off the network and its pages open to taps.
_SPARES_ITSELF = [
    "--disable-gpu",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "InitialWebUI,WebUIReloadButton,MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades,"
    "PaintHolding,DestroyProfileOnBrowserClose",
]
_IS_AT_REST = """version => {
    const root = document.documentElement, {link, seen} = root.dataset;
    const isFilled = link === "live" && document.querySelector("#ground > g") && root.dataset.version === version;
    const isBusy = root.hasAttribute("data-busy") || seen !== version;
    return Boolean(isFilled) && (root.classList.contains("watch") || !isBusy);
}"""
# A page drops taps on what its player has had no time to see. Here that time passes only when a test says so.
_OWN_TIME = "window.elapsed = 0; performance.now = () => elapsed;"
_ON_SCREEN = """element => {
    const {x, y} = new DOMPoint(+element.getAttribute("x"), +element.getAttribute("y"))
        .matrixTransform(element.ownerSVGElement.getScreenCTM());
    return [x, y];
}"""


def chromium_path():
    """The one without windows opens a page in three quarters of the time."""
    return next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright  # it may not be installed

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_KEEPS_TO_ITSELF + _SPARES_ITSELF)
        yield browser
        browser.close()


@contextmanager
def frozen(host):
    """The host answers nothing, and afterwards works through all that has reached it."""
    is_frozen, thawed = threading.Event(), threading.Event()
    host.loop.call_soon_threadsafe(lambda: is_frozen.set() or thawed.wait())
    is_frozen.wait()
    try:
        yield
    finally:
        thawed.set()


class Page:
    """One device. It counts its taps, and notes every error."""

    def __init__(self, browser, host, link, size, language="de", dark=False, before=None, **more):
        self.host, self.taps, self.errors = host, 0, []
        self._has_own_timers = False
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=size != TELEVISION,
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            **more,
        )
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.add_init_script(_OWN_TIME)
        if before:
            before(self.page)
        self.page.goto(link)
        self.rest()

    def rest(self, looking=2000):
        """Waits until the page shows the game as it stands, and lets its player look at it."""
        until(self._is_at_rest)
        return self.look(looking)

    def _is_at_rest(self):
        if self._has_own_timers:
            self.page.clock.run_for(10)  # once it has been moved by hand, Playwright's clock may stand still
        return self.page.evaluate(_IS_AT_REST, self.host.page_version())

    def look(self, milliseconds):
        """Lets the player look at the page for that long."""
        self.page.evaluate("time => elapsed += time", milliseconds)
        return self

    def with_own_timers(self):
        """Afterwards `page.clock` moves the page's timers on, so that no test waits for them."""
        self.page.clock.install()
        self.page.reload()
        self.page.evaluate(_OWN_TIME)
        self._has_own_timers = True
        return self.rest()

    def stop_timers(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 0.5)
        return self

    def touch(self, point):
        """Without waiting for anything, or looking."""
        self.page.touchscreen.tap(*point)
        return self

    def middle_of(self, selector):
        box = self.find(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def find(self, selector):
        return self.page.locator(selector).locator("visible=true")

    def text(self, selector):
        return " ".join(" ".join(self.find(selector).all_inner_texts()).split())

    def tap(self, selector):
        self.find(selector).first.tap()
        self.taps += 1
        return self.rest()

    def sit(self, name):
        return self.tap(f"[data-seat={_quoted(name)}]")

    def roll(self, number):
        return self.tap(f'[data-roll="{number}"]')

    def start(self, action):
        """By the dock's own button, or else by way of the list of all."""
        if not self.find(f'#dock [data-action="{action}"]').count():
            self.tap('#dock [data-sheet="more"]')
        return self.tap(f'[data-action="{action}"]')

    def answer(self, *ids):
        for id in ids:
            self.tap(f"#dock [data-answer={_quoted(id)}]")
        return self

    def places(self):
        return self.page.eval_on_selector_all(".legal [data-answer]", "all => all.map(one => one.dataset.answer)")

    def where(self, id):
        return self.page.eval_on_selector(f"#targets [data-answer={_quoted(id)}]", _ON_SCREEN)

    def place(self, id=None, off=(0, 0)):
        """Touches the screen at that place, or at the first that is lit."""
        x, y = self.where(id or self.places()[0])
        self.page.touchscreen.tap(x + off[0], y + off[1])
        self.taps += 1
        return self.rest()

    def confirm(self):
        return self.tap("button.confirm")

    def count_taps(self):
        """Since it was last asked."""
        taps, self.taps = self.taps, 0
        return taps


def _quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


class Room:
    def __init__(self, browser):
        self.browser, self.pages = browser, []

    def phone(self, host, seat, size=SMALL, **more):
        """With the seat None, nobody has said yet whose it is."""
        self.pages.append(page := Page(self.browser, host, host.play, size, **more))
        if seat is not None:
            page.sit(seat).count_taps()
        return page

    def television(self, host, size=TELEVISION, **more):
        self.pages.append(page := Page(self.browser, host, host.watch, size, **more))
        return page

    def close(self):
        """Returns the errors of all pages, apart from the browser's remarks on a connection that a test has cut."""
        errors = [error for page in self.pages for error in page.errors if "net::ERR_" not in error]
        for page in self.pages:
            page.context.close()
        return errors
