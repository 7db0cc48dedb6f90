"""What a phone sends after a tap or a change, and what it gets back."""

from dataclasses import dataclass

from markupsafe import Markup
from pydantic import BaseModel, ConfigDict


class PanelRequest(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    id: str  # of the tap, which may be sent several times. Empty if the phone only looks
    seen: str  # the version in which it was tapped
    seat: str | None = None  # a name; empty for the table; None before the phone was asked
    sheet: str  # the one that is open
    tap: str  # what the button stands for, or else what the phone holds
    answer: str | None = None  # a button's, a place's or a text field's
    page: str = ""  # tells this phone from another of the same seat


@dataclass(frozen=True)
class Reply:
    parts: dict[str, Markup]  # by the id of their element
    held: str = ""  # the phone sends it back as `tap`, until another button is tapped
    notice: str = ""
    seat: str | None = None  # the name that the phone shall remember as its own
    has_written: bool = False  # the tap has changed the game
