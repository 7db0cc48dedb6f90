"""Complaints about what was typed."""

from catan_wonders.kit.words import Text

UNKNOWN = Text("“{word}” is not {what}.", "„{word}“: Erwartet wird {what}.")
MISSING = Text("After “{word}” comes {what}.", "Nach „{word}“ fehlt {what}.")
TOO_MUCH = Text("“{word}” is one word too many.", "„{word}“ ist ein Wort zu viel.")
NAME_IS_WORD = Text(
    'The player {name} must be written in quotation marks: "{name}".',
    'Der Name {name} braucht Anführungszeichen: "{name}".',
)

A_VERB = Text("an action such as roll, city or wonder", "eine Aktion wie wurf, stadt oder wunder")
A_VERB_OR_PLAYER = Text("an action or a player", "eine Aktion oder ein Name")
A_HEADING = Text(
    "a word that starts a line of the header (players, set, board, row, harbour, start)",
    "eine Zeile des Dateikopfs (players, set, board, row, harbour, start)",
)
NOTE_NEEDS_MARK = Text("If the line is a note, put # before it.", "Ist die Zeile eine Notiz, schreibe # davor.")
ONLY_A_TITLE = Text(
    "The file holds no game, only the line “{word}”.", "Die Datei enthält kein Spiel, nur die Zeile „{word}“."
)
A_PLAYER = Text("a player", "ein Name")
A_ROLL = Text("a roll: a sum from 2 to 12, or two dice", "ein Wurf: eine Summe von 2 bis 12 oder zwei Würfel")
A_DIE = Text("a die from 1 to 6", "ein Würfel von 1 bis 6")
A_NUMBER = Text("a number from 0 to {most}", "eine Zahl von 0 bis {most}")
A_NUMBER_BETWEEN = Text("a number from {least} to {most}", "eine Zahl von {least} bis {most}")
ONE_OF = Text("one of {choices}", "eines von {choices}")
POINTS = Text("a number of points such as +2 or -1", "eine Punktzahl wie +2 oder -1")
FRACTION = Text("“{word}”: points are whole numbers.", "„{word}“: Es gibt nur ganze Siegpunkte.")
FRACTION_READ = Text(
    "Line {line}: points are whole numbers, so “{word}” counts as {whole}.",
    "Zeile {line}: Es gibt nur ganze Siegpunkte, deshalb zählt „{word}“ als {whole}.",
)
A_CARD = Text("a card (wood, brick, wool, grain, ore, ?)", "eine Karte (Holz, Lehm, Wolle, Getreide, Erz, ?)")
A_RESOURCE = Text("a resource (wood, brick, wool, grain, ore)", "ein Rohstoff (Holz, Lehm, Wolle, Getreide, Erz)")
FOR = Text("“for” and the cards received", "„für“ mit den erhaltenen Karten")
A_WONDER = Text("a wonder", "ein Weltwunder")
A_PIECE = Text("settlement, city, road, ship or wonder", "Siedlung, Stadt, Straße, Schiff oder Wunder")
A_STEP = Text("a step (over, discard, take, road, robber, rob)", "ein Schritt (over, discard, take, road, robber, rob)")
A_SETTING = Text("a setting", "eine Einstellung")
A_VALUE = Text("a value of {name} ({values})", "ein Wert für {name} ({values})")
A_TILE = Text("a hex such as wood6, desert or sea", "ein Feld wie holz6, wüste oder meer")
A_FOUND_TILE = Text("land or sea, such as wood6", "Land oder Meer, etwa holz6")
A_CHIP = Text("a hex with a possible chip (2 to 12, no 7)", "ein Feld mit möglichem Zahlenchip (2 bis 12, keine 7)")
A_HARBOUR = Text("a harbour (any, or a resource)", "ein Hafen (any oder ein Rohstoff)")
A_HEX = Text("a hex of this board, such as C2 or wood11", "ein Feld dieses Spielplans, etwa C2 oder holz11")
A_CORNER = Text(
    "a corner of this board, such as C2.n (n ne se s sw nw) or 6-9-11",
    "eine Kreuzung dieses Spielplans, etwa C2.n (n ne se s sw nw) oder 6-9-11",
)
AN_EDGE = Text(
    "an edge of this board, such as C2.ne (ne e se sw w nw)",
    "eine Kante dieses Spielplans, etwa C2.ne (ne e se sw w nw)",
)
A_MAP = Text("a built-in map (“map” lists them)", "ein mitgelieferter Spielplan („map“ zeigt alle)")

SEVERAL_PLACES = Text("“{word}” fits several places: {places}.", "„{word}“ passt auf mehrere Orte: {places}.")
TWICE = Text("“{word}” is given twice.", "„{word}“ kommt zweimal vor.")
NO_CHIP_HERE = Text("“{word}”: this hex takes no chip.", "„{word}“: Auf dieses Feld kommt kein Zahlenchip.")
TOO_LATE = Text(
    "“{word}” belongs at the top of the file, before the first move.",
    "„{word}“ gehört an den Anfang der Datei, vor den ersten Zug.",
)
ROWS_AND_BOARD = Text(
    "Give either “board” or rows, not both.", "Gib entweder „board“ oder „row“-Zeilen an, nicht beides."
)
ROW_LENGTH = Text(
    "This row has {n} cells and the one above {above}. Neighbouring rows differ by an odd number: pad one with “.”.",
    "Diese Reihe hat {n} Zellen, die darüber {above}. Nachbarreihen unterscheiden sich um eine ungerade Zahl: "
    "Fülle eine mit „.“ auf.",
)
MAP_TOO_LARGE = Text("The map is over the limit of 40×40.", "Der Spielplan überschreitet die Grenze von 40×40.")
NO_BOARD = Text(
    "There is no board: “row” lines or “board NAME” must come before the first move.",
    "Der Spielplan fehlt: Vor dem ersten Zug müssen „row“-Zeilen oder „board NAME“ stehen.",
)
NO_PLAYERS = Text(
    "There is no “players” line before the first move. Without one, the file is a map, not a game.",
    "Vor dem ersten Zug fehlt die Zeile „players“. Ohne sie ist die Datei ein Spielplan, kein Spiel.",
)
EMPTY = Text("The file holds no game.", "Die Datei enthält kein Spiel.")
OTHER_GAME = Text(
    "This file is of another kind (“{word}”), not a game of Catan.",
    "Diese Datei ist von anderer Art („{word}“), kein Catan-Spiel.",
)
OFF_THE_BOARD = Text("That place is not on the board.", "Dieser Ort liegt nicht auf dem Spielplan.")
ROBBER_START = Text("The robber must start on land.", "Der Räuber muss an Land starten.")
PIRATE_START = Text("The pirate must start on a sea hex.", "Der Seeräuber muss auf einem Meerfeld starten.")
