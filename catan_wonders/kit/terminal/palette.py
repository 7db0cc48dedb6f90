"""What the command palette lists: the app's `get_system_commands`, in their own order."""

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from catan_wonders.kit.terminal.phrases import NO_COMMAND


class Commands(Provider):
    async def discover(self) -> Hits:
        for title, explanation, callback, discover in self.app.get_system_commands(self.screen):
            if discover:
                yield DiscoveryHit(Content(title), callback, title, explanation or None)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        hits = [
            Hit(score, Content(title), callback, title, explanation or None)
            for title, explanation, callback, _ in self.app.get_system_commands(self.screen)
            if (score := matcher.match(title))
        ]
        # Textual would say so itself, but only in English.
        for hit in hits or [Hit(0, Content(NO_COMMAND()), lambda: None, query)]:
            yield hit
