"""A phone without a browser: it sends what the script would, and can press only the buttons that it was sent."""

import uuid
from functools import lru_cache
from html.parser import HTMLParser

from tests.web.hosting import fetch


class _Elements(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.found.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data


@lru_cache(maxsize=64)
def elements(markup):
    return _Elements(markup).found


def words(markup):
    return " ".join(_Elements(markup).text.split())


class RemotePhone:
    def __init__(self, host, seat, language="en"):
        self.host, self.seat, self.language = host, seat, language
        self.held = self.seen = ""
        self.look()

    def body(self, **more):
        known = {"seat": self.seat, "seen": self.seen, "tap": self.held}
        return {"id": "", "sheet": ""} | known | more

    def send(self, body):
        answer = fetch(f"{self.host.play}page/panel?language={self.language}", body)
        assert answer.status == 200, answer.body
        self.last = answer.json
        self.held, self.seen, self.parts = self.last["held"], self.last["version"], self.last["parts"]
        self.seat = self.seat if self.last["seat"] is None else self.last["seat"]
        return self

    def look(self, sheet=""):
        return self.send(self.body(sheet=sheet))

    def buttons(self, attribute, value=None):
        parts = [self.parts[name] for name in ("sheet", "dock", "targets", "bar")]
        found = [one for markup in parts if attribute in f"tag {markup}" for one in elements(markup)]
        return [one for one in found if attribute in one and value in (None, one[attribute])]

    def tapping(self, attribute, value):
        """The request that the button would send."""
        found = self.buttons(attribute, value)
        assert found, f"no {attribute}={value} in: {self.text()}"
        sent = {"tap": found[0]["data-tap"]} if "data-tap" in found[0] else {"answer": found[0]["data-answer"]}
        return self.body(id=uuid.uuid4().hex, **sent)

    def typing(self, text):
        return self.body(id=uuid.uuid4().hex, tap=self.buttons("tag", "form")[0]["data-tap"], answer=text)

    def type(self, text):
        return self.send(self.typing(text))

    def press(self, action):
        return self.send(self.tapping("data-action", action))

    def start(self, action):
        return (self if self.buttons("data-action", action) else self.look("more")).press(action)

    def roll(self, number):
        return self.send(self.tapping("data-roll", str(number)))

    def answer(self, *ids):
        for id in ids:
            self.send(self.tapping("data-answer", id))
        return self

    @property
    def can_confirm(self):
        return bool(self.buttons("class", "confirm"))

    def confirm(self):
        return self.send(self.tapping("class", "confirm"))

    def text(self, part="dock"):
        return words(self.parts[part])
