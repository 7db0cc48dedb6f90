"""What is said about maps."""

from catan_wonders.kit.words import Counted, Text
from catan_wonders.text.terms import GOODS

# Each built-in map's title and description, in the order of the list.
BUILT_IN = {
    "base": (
        Text("Base game", "Basisspiel"),
        Text("The empty island of 19 hexes.", "Die leere Insel aus 19 Feldern."),
    ),
    "base-large": (
        Text("Base game for 5–6", "Basisspiel für 5–6"),
        Text("The empty island of 30 hexes.", "Die leere Insel aus 30 Feldern."),
    ),
    "nile": (
        Text("The Nile", "Der Nil"),
        Text(
            "Ore and wool lie on opposite banks.",
            "Der Fluss trennt Erz und Wolle.",
        ),
    ),
    "pharos": (
        Text("Pharos", "Pharos"),
        Text(
            "Rich islands lie far out.",
            "Weit draußen liegen reiche Inseln.",
        ),
    ),
    "cyclades": (
        Text("The Cyclades", "Die Kykladen"),
        Text(
            "Four islands surround Delos.",
            "Vier Inseln umgeben Delos.",
        ),
    ),
    "seafarers-small": (
        Text("Seafarers, small", "Seefahrer, klein"),
        Text("An empty frame for 35 hexes.", "Ein leerer Rahmen für 35 Felder."),
    ),
    "seafarers": (
        Text("Seafarers, medium", "Seefahrer, mittel"),
        Text("An empty frame for 42 hexes.", "Ein leerer Rahmen für 42 Felder."),
    ),
    "seafarers-wide": (
        Text("Seafarers, wide", "Seefahrer, breit"),
        Text("An empty frame for 49 hexes.", "Ein leerer Rahmen für 49 Felder."),
    ),
    "seafarers-large": (
        Text("Seafarers 5–6", "Seefahrer 5–6"),
        Text("An empty frame for 56 hexes.", "Ein leerer Rahmen für 56 Felder."),
    ),
    "seafarers-large-wide": (
        Text("Seafarers 5–6, wide", "Seefahrer 5–6, breit"),
        Text("An empty frame for 63 hexes.", "Ein leerer Rahmen für 63 Felder."),
    ),
}
START_NOTES = {
    "nile": Text(
        "Start on either bank.",
        "Gründet an den beiden Ufern.",
    ),
    "pharos": Text("Start on the mainland in the west.", "Gründet auf dem Festland."),
    "cyclades": Text(
        "Start on the outer islands.",
        "Gründet auf den äußeren Inseln.",
    ),
}
SAVED = Counted(
    Text("Your own map of 1 hex.", "Dein eigener Spielplan mit 1 Feld."),
    Text("Your own map of {n} hexes.", "Dein eigener Spielplan mit {n} Feldern."),
)
RANDOM = Text(
    "A fair island of 19 hexes; the same --seed deals it again.",
    "Eine faire Insel aus 19 Feldern; mit demselben --seed entsteht sie wieder.",
)
DEALT = Text("Dealt with --seed {seed}", "Verteilt mit --seed {seed}")
SEED_ALONE = Text(
    "--seed needs a map to deal, as in “map random --seed {seed}”.",
    "--seed braucht einen Spielplan, etwa „map random --seed {seed}“.",
)
WARNING = Text("{source}: warning: {warning}", "{source}: Warnung: {warning}")

# Finding and saving

UNKNOWN_MAP = Text(
    "“{word}” is neither a file nor a built-in or saved map.",
    "„{word}“ ist weder eine Datei noch ein mitgelieferter oder gespeicherter Spielplan.",
)
NO_MAP = Text("The file holds no map.", "Die Datei enthält keinen Spielplan.")
NO_HEXES = Text("A map needs at least one hex.", "Ein Spielplan braucht mindestens ein Feld.")
DAMAGED = Text("The saved map {where} cannot be used. {cause}", "Der Spielplan {where} ist unbrauchbar. {cause}")
NAME_TAKEN = Text("A map called “{name}” is already saved.", "Ein Spielplan „{name}“ ist schon gespeichert.")
NAME_BUILT_IN = Text(
    "“{name}” is kept for the program's own use. Choose another name.",
    "„{name}“ verwendet das Programm selbst. Wähle einen anderen Namen.",
)

# What looks wrong

AND_MORE = Text("{first} and {n} more", "{first} und {n} weitere")
NO_LAND = Text("There is no land.", "Es gibt kein Land.")
NO_CHIP = Text("No chip on {places}.", "Hier fehlt der Zahlenchip: {places}.")
NO_DESERT = Text("There is no desert, so the Pyramids have no site.", "Ohne Wüste haben die Pyramiden keinen Bauplatz.")
NO_OPEN_DESERT = Text(
    "Nobody may settle at a desert, so the Pyramids have no site.",
    "An den Wüsten darf niemand siedeln, also haben die Pyramiden keinen Bauplatz.",
)
NO_SITE = Text("No site for: {wonders}.", "Diese Weltwunder haben keinen Bauplatz: {wonders}.")
RED_NEIGHBOURS = Text("A 6 or 8 lies beside another: {places}.", "Eine 6 oder 8 liegt neben einer anderen: {places}.")
OFF_COAST = Text("A harbour is not on a coast: {places}.", "Ein Hafen liegt nicht an der Küste: {places}.")
SHARED_CORNER = Text("Two harbours share a corner: {places}.", "Zwei Häfen teilen sich eine Kreuzung: {places}.")
CRAMPED = Text(
    "The land is too small for the first settlements of {n} players.",
    "Das Land ist zu klein für die ersten Siedlungen von {n} Personen.",
)
TOO_MANY_TILES = Text(
    "More tiles than the boxes hold: {items}.", "So viele Felder sind nicht in den Schachteln: {items}."
)
TOO_MANY_CHIPS = Text(
    "More chips than the boxes hold: {items}.", "So viele Zahlenchips sind nicht in den Schachteln: {items}."
)
TOO_MANY_HARBOURS = Text(
    "More harbours than the boxes hold: {items}.", "So viele Häfen sind nicht in den Schachteln: {items}."
)
OVER = Text("{n}× {what} (at most {most})", "{n}× {what} (höchstens {most})")

# What to take from the boxes

TILES = GOODS | {"fog": Text("face down", "verdeckt")}  # as the map names them
TILE_LIST = Text("Tiles: {items}", "Felder: {items}")
CHIP_LIST = Text("Chips: {items}", "Zahlenchips: {items}")
HARBOUR_LIST = Text("Harbours: {items}", "Häfen: {items}")

# Pioneers

NO_GRID = Text(
    "This Pioneers file has no hexes between a line “map” and a line “.”.",
    "Diese Pioneers-Datei hat keine Felder zwischen einer Zeile „map“ und einer Zeile „.“.",
)
OPEN_GRID = Text(
    "The Pioneers map does not end with a line “.”. Is the file cut off?",
    "Der Pioneers-Spielplan endet nicht mit einer Zeile „.“. Ist die Datei abgeschnitten?",
)
A_CELL = Text("a Pioneers hex such as t0, s, s?3 or -", "ein Pioneers-Feld wie t0, s, s?3 oder -")
A_CHIT = Text("a chip (2 to 12, no 7)", "ein Zahlenchip (2 bis 12, keine 7)")
A_BONUS = Text("a number of points", "eine Punktzahl")
NO_CHITS = Text(
    "The Pioneers file has no “chits” line with the chips.", "Der Pioneers-Datei fehlt die Zeile „chits“ mit den Chips."
)
SAME_SEQUENCE = Text(
    "The sequence number in “{word}” is already used.", "Die laufende Nummer in „{word}“ ist schon vergeben."
)
LANDLESS_HARBOUR = Text(
    "Left out: the harbour at {place}, which touches no land.",
    "Ausgelassen: der Hafen bei {place}, der an kein Land grenzt.",
)
GOLD_HARBOUR = Text("Left out: the gold harbour at {place}.", "Ausgelassen: der Goldhafen bei {place}.")
OTHER_BONUS = Text(
    "The island bonus of {found} is played as {used}.", "Der Inselbonus von {found} wird als {used} gespielt."
)
UNEVEN_BONUS = Text(
    "The island bonus changes from island to island ({found}), and is played as {used} for each.",
    "Der Inselbonus wechselt von Insel zu Insel ({found}) und wird für jede als {used} gespielt.",
)
IGNORED = Text(
    "These Pioneers settings change the game and are ignored: {settings}.",
    "Diese Pioneers-Einstellungen ändern das Spiel und werden nicht beachtet: {settings}.",
)
IGNORED_SETTINGS = {
    "num-bridges": Text("bridges", "Brücken"),
    "num-city-walls": Text("city walls", "Stadtmauern"),
    "nosetup": Text("corners barred from the set-up", "für die Gründung gesperrte Kreuzungen"),
    "sevens-rule": Text("rolling again on a 7", "Neuwurf bei einer 7"),
    "num-roads": Text("roads: {n}", "Straßen: {n}"),
    "num-ships": Text("ships: {n}", "Schiffe: {n}"),
    "num-settlements": Text("settlements: {n}", "Siedlungen: {n}"),
    "num-cities": Text("cities: {n}", "Städte: {n}"),
    "resource-count": Text("cards of each resource: {n}", "Karten je Rohstoff: {n}"),
    "victory-points": Text("points to win: {n}", "Siegpunkte: {n}"),
}
