"""The words of the log on a phone."""

from catan_wonders.kit.words import Text

LOG = Text("Log", "Protokoll")
OPEN = Text("The log: change any entry", "Protokoll: Einträge ändern")
OLDER = Text("Change an older entry", "Älteren Eintrag ändern")
HOW = Text(
    "The latest entry comes first. Tap one to change it, remove it, or insert another beside it.",
    "Der neueste Eintrag steht oben. Tippe auf einen, um ihn zu ändern, zu löschen oder daneben etwas einzufügen.",
)
EMPTY = Text("Nothing has been entered yet.", "Es ist noch nichts eingetragen.")
CHANGED = Text(
    "Somebody has just changed the log. Please choose your entry again.",
    "Gerade hat jemand das Protokoll geändert. Wähle deinen Eintrag bitte noch einmal.",
)
EARLIER = Text("Earlier entries", "Frühere Einträge")
LATER = Text("Later entries", "Spätere Einträge")
FORCED = Text("forced", "erzwungen")
REALLY = Text("really", "richtig")
REALLY_ROLLED = Text("What was really rolled?", "Was wurde wirklich gewürfelt?")
WAYS = {
    "change": Text("Change", "Ändern"),
    "other_player": Text("Another player", "Andere Person"),
    "delete": Text("Remove", "Löschen"),
}
INSERT_BEFORE = Text("Insert before", "Davor einfügen")
INSERT_AFTER = Text("Insert after", "Danach einfügen")
INSERT_FOR = Text("Insert for {player}", "Einfügen für {player}")
AFTER = Text("After “{what}”", "Nach „{what}“")
AT_THE_START = Text("Before the first entry", "Vor dem ersten Eintrag")
BRING_BACK = Text("Bring this back?", "Wiederherstellen?")
REDO = Text("Redo: {what}", "Wiederherstellen: {what}")
