"""What a button stands for while the table is forming, or when it leads to another game.

These taps are not signed: whoever has the play link may do all that they can say.
"""

from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from catan_wonders.play.editing.places import Subject

PREFIX = "table "

Verb = Literal[
    "look", "answer", "join", "add", "rename", "sit", "colour", "move", "remove", "edit", "rule",
    "new", "rematch", "resume", "cancel",
]  # fmt: skip
Page = Literal["", "seat", "differs", "losing edits", "place", "rules", "rule", "target", "games", "leaving"]


class TableTap(BaseModel):
    """A phone holds one that only looks. `page`, `subject` and `place` say at what."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    verb: Verb = "look"
    id: str = ""  # of an option, an edit, a colour, a setting's value or a saved game
    name: str = ""  # of a player, a setting, or the verb that waits to be confirmed
    number: int = 0  # of a seat, or of the first game in the list
    stamp: str = ""  # of what the player saw
    page: Page = ""
    subject: Subject | None = None
    place: str = ""

    @property
    def text(self) -> str:
        return PREFIX + self.model_dump_json(exclude_defaults=True)

    @property
    def looking(self) -> "TableTap":
        """At the same page and place, without doing anything."""
        return self.model_copy(update={"verb": "look"})

    @classmethod
    def of(cls, text: str) -> "TableTap":
        """Anything else, such as a tap from the game before, only looks."""
        try:
            return cls.model_validate_json(text.removeprefix(PREFIX))
        except ValidationError:
            return cls()


def table_tap(verb: Verb = "look", **fields: object) -> str:
    return TableTap.model_validate({"verb": verb, **fields}).text
