"""Chromium, and the pages as their users handle them."""

import shutil
from contextlib import contextmanager

SMALL, PHONE, TELEVISION = (320, 568), (390, 844), (1920, 1080)

PATIENCE = 30_000  # ms

_KEEPS_TO_ITSELF = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_IS_AT_REST = """version => {
    const root = document.documentElement, {link, seen} = root.dataset;
    const isFilled = link === "live" && document.querySelector("#ground > g") && root.dataset.version === version;
    const isBusy = root.hasAttribute("data-busy") || root.classList.contains("settling") || seen !== version;
    return isFilled && (root.classList.contains("watch") || !isBusy);
}"""
_HAS_MOVED_ON = """version => {
    const [run, count] = version.split("-");
    const [shownRun, shown] = (document.documentElement.dataset.version || "").split("-");
    return run === shownRun && +shown > +count;
}"""
_ON_SCREEN = """element => {
    const {x, y} = new DOMPoint(+element.getAttribute("x"), +element.getAttribute("y"))
        .matrixTransform(element.ownerSVGElement.getScreenCTM());
    return [x, y];
}"""


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright  # it may not be installed

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_KEEPS_TO_ITSELF)
        yield browser
        browser.close()


class Page:
    """One device. It counts its taps, and notes every error."""

    def __init__(self, browser, host, link, size, language="de", dark=False, before=None, **more):
        self.host, self.taps, self.errors = host, 0, []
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
        if before:
            before(self.page)
        self.page.goto(link)
        self.rest()

    def rest(self):
        """Waits until the page shows the game as it stands, and takes taps."""
        while True:
            version = self.host.state()["version"]
            self.page.wait_for_function(
                f"version => ({_IS_AT_REST})(version) || ({_HAS_MOVED_ON})(version)", arg=version, polling=20
            )
            if self.page.evaluate(_IS_AT_REST, self.host.state()["version"]):
                return self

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
        """Returns the errors of all pages."""
        errors = [error for page in self.pages for error in page.errors]
        for page in self.pages:
            page.context.close()
        return errors
