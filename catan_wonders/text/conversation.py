"""What the screen and the pages say when two people enter at once."""

from catan_wonders.kit.words import Text

SAME_ROLL = Text(
    "Somebody has just entered this {n}. Confirm only if the dice were rolled again.",
    "Diese {n} hat gerade schon jemand eingetragen. Bestätige nur, wenn noch einmal gewürfelt wurde.",
)
SAME_ENTRY = Text(
    "Somebody has just entered this: {what}. Confirm only if it happened twice.",
    "Das hat gerade schon jemand eingetragen: {what}. Bestätige nur, wenn es zweimal passiert ist.",
)
ENTERED_ALREADY = Text("Somebody has just entered this: {what}.", "Das hat gerade schon jemand eingetragen: {what}.")
CLOSED = Text(
    "The game has changed, so your entry was closed. See whether it is still needed.",
    "Das Spiel hat sich geändert, deshalb wurde deine Eingabe geschlossen. Sieh nach, ob sie noch nötig ist.",
)
CONFIRM_AGAIN = Text(
    "Somebody else has just made an entry. Please confirm yours again.",
    "Gerade hat jemand anderes etwas eingetragen. Bestätige deinen Eintrag bitte noch einmal.",
)
