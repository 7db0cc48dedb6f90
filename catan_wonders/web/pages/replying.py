"""From a phone's request during a game to its reply."""

from dataclasses import replace

from catan_wonders.play import Conversation, LiveGame, Reader
from catan_wonders.text import pages as say
from catan_wonders.web.pages.exchange import PanelRequest, Reply
from catan_wonders.web.pages.panel import Panel
from catan_wonders.web.pages.sheets import sheet
from catan_wonders.web.pages.tapping import Dock, Proposals, docked, follow
from catan_wonders.web.pages.taps import HOME, Tap, opened, signed, was_under_way
from catan_wonders.web.site import Site


def _reader_of(live: LiveGame, asked: PanelRequest) -> Reader | None:
    """None while the phone belongs to nobody in this game."""
    names = [seat.name for seat in live.game.state.seats]
    if asked.seat in names:
        return Reader(names.index(asked.seat))
    return Reader() if asked.seat == "" else None


class Replies:
    """Use it while speaking the reader's language."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._proposals = Proposals()

    def reply(self, asked: PanelRequest, rotation: int) -> Reply:
        live = self._site.live
        reader = _reader_of(live, asked)
        dock = self._dock(asked, reader) if reader else Dock()
        panel = Panel(live, reader or Reader(), rotation)
        parts = panel.parts(dock) | sheet(panel, asked.sheet if reader else "seats")
        return Reply(parts, signed(dock.tap), dock.notice, has_written=dock.has_saved)

    def _dock(self, asked: PanelRequest, reader: Reader) -> Dock:
        live, id = self._site.live, f"page {asked.seat} {asked.id}"

        def talk(seen: str) -> Conversation:
            return Conversation(live, reader, f"page {asked.page} {reader.seat}", seen)

        def act(tap: Tap) -> tuple[Dock, str]:
            return follow(talk(asked.seen), tap, asked.answer, self._proposals), live.version

        tap = opened(asked.tap) if asked.tap else HOME
        if tap is None:
            return self._after_a_restart(talk(asked.seen), asked, was_entered=id in self._site.receipts)
        if not asked.id:
            return follow(talk(asked.seen), tap, None, self._proposals)
        dock, version = self._site.once(id, lambda: act(tap))
        if version == live.version:
            return dock
        # The tap was sent again, and what it led to the first time may no longer be true.
        again = follow(talk(version), dock.tap, None, self._proposals)
        return replace(again, has_saved=dock.has_saved, notice=again.notice or dock.notice)

    def _after_a_restart(self, talk: Conversation, asked: PanelRequest, was_entered: bool) -> Dock:
        is_missed = not was_entered and (bool(asked.id) or was_under_way(asked.tap))
        shown = talk.home(say.RESTARTED() if is_missed else "")
        return docked(talk, replace(shown, has_saved=was_entered), self._proposals)
