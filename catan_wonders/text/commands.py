"""The command line's help and messages."""

from catan_wonders.kit.words import Text

ABOUT = Text(
    "A companion for the Catan fan scenario “Weltwunder”. Without a command, it resumes or sets up a game.",
    "Ein Begleiter für das Fan-Szenario „Weltwunder“. Ohne Befehl setzt er ein Spiel fort oder beginnt eines.",
)
UNOFFICIAL = Text(
    "An unofficial fan tool. CATAN is a trademark of its owners.",
    "Ein inoffizielles Fan-Projekt. CATAN ist eine Marke ihrer Inhaber.",
)
COMMANDS = {
    "play": Text(
        "continue the game in this file, or begin a new one there",
        "das Spiel in dieser Datei fortsetzen oder dort ein neues beginnen",
    ),
    "demo": Text("a five-minute guided tour", "eine Einführung in fünf Minuten"),
    "serve": Text(
        "play on phones and a television, without the terminal screen",
        "mit Handys und Fernseher spielen, ohne Anzeige im Terminal",
    ),
    "replay": Text("check a game and print where it stands", "ein Spiel prüfen und den Spielstand ausgeben"),
    "check": Text("show where each wonder may stand", "zeigen, wo welches Weltwunder stehen darf"),
    "map": Text("print a map as text, or write it as a PDF", "einen Spielplan als Text oder PDF ausgeben"),
    "stats": Text(
        "show a game's dice, income, wonders and time", "Würfe, Erträge, Weltwunder und Dauer eines Spiels zeigen"
    ),
    "history": Text("show the results of all your games", "die Ergebnisse aller Spiele zeigen"),
    "cards": Text(
        "write the wonder cards and player aids as a PDF", "Weltwunder-Karten und Spielhilfen als PDF speichern"
    ),
    "rules": Text("print the rules", "die Regeln ausgeben"),
    "wall": Text("play the card game Chinesische Mauer", "das Kartenspiel Chinesische Mauer spielen"),
}
VERSION = Text("print the version", "die Version ausgeben")
LANGUAGE = Text("the language (default: the system's)", "die Sprache (Standard: die Systemsprache)")
FILE = Text("a saved game; - is standard input", "ein gespeichertes Spiel; - steht für die Standardeingabe")
JSON = Text("print JSON", "JSON ausgeben")
EACH = Text("print where the game stands after every entry", "den Spielstand nach jedem Eintrag ausgeben")
ADVISE = Text("name the best moves and the threats", "die besten Züge und die Gefahren nennen")
MAP_NAME = Text(
    "a built-in or saved map, “random”, or a .wonders or Pioneers .game file (default: list the maps)",
    "ein mitgelieferter oder gespeicherter Spielplan, „random“, eine .wonders-Datei oder eine .game-Datei von "
    "Pioneers (ohne Angabe: alle Spielpläne auflisten)",
)
SEED = Text("deal the map's tiles afresh, fairly, from this seed", "die Felder mit diesem Startwert fair neu verteilen")
MAP_PDF = Text(
    "write one sheet from which to lay out the board", "eine Vorlage zum Aufbauen des Spielplans als PDF speichern"
)
STATS_FILE = Text(
    "a saved game; - is standard input (default: the latest game)",
    "ein gespeichertes Spiel; - steht für die Standardeingabe (ohne Angabe: das letzte Spiel)",
)
HTML = Text("write a web page to send round", "eine Webseite zum Weitergeben speichern")
BGSTATS = Text(
    "print a link that logs the game in the BG Stats app",
    "einen Link ausgeben, der das Spiel in die App BG Stats einträgt",
)
HISTORY_PATHS = Text(
    "games, or folders with games (default: all saved games)",
    "Spiele oder Ordner mit Spielen (ohne Angabe: alle gespeicherten Spiele)",
)
CSV = Text(
    "write a spreadsheet with a row for each player and game",
    "eine Tabelle mit einer Zeile pro Spiel und Person speichern",
)
SERVE_FILE = Text(
    "a saved game (default: the unfinished one)", "ein gespeichertes Spiel (ohne Angabe: das laufende Spiel)"
)
SERVE_NEW = Text("set up a new game on the phones", "ein neues Spiel auf den Handys einrichten")
HOST = Text(
    "the address to listen on (default: this computer's in the home network)",
    "die Adresse, unter der das Spiel erreichbar ist (Standard: die dieses Computers im Heimnetz)",
)
PORT = Text(
    "the port; 0 takes any free one (default: the same as last time)",
    "der Port; 0 wählt einen freien (Standard: derselbe wie beim letzten Mal)",
)
SERVE_JSON = Text("print the two links as JSON", "die beiden Links als JSON ausgeben")
PLAYERS = Text(
    "how many player aids (default: one for each player of --game, or else 4)",
    "die Zahl der Spielhilfen (Standard: 4, mit --game eine pro Person)",
)
CARDS_GAME = Text("follow the house rules of this saved game", "die Hausregeln dieses gespeicherten Spiels übernehmen")
PLAY_FILE = Text(
    "a saved game, a map to begin a game on, or a new file",
    "ein gespeichertes Spiel, ein Spielplan für ein neues Spiel oder eine neue Datei",
)
PLAYER = Text("a name, its beginning or a colour", "ein Name, sein Anfang oder eine Farbe")
WONDER = Text("such as gardens", "zum Beispiel Gärten")
PLACE = Text("such as C2, C2.nw, wood11 or 6-9-11", "zum Beispiel C2, C2.nw, Holz11 oder 6-9-11")
PDF = Text("the file to write (default: {name})", "die Zieldatei (Standard: {name})")
PAPER = Text("the paper size of the PDF (default: a4)", "das Papierformat des PDFs (Standard: a4)")
TOPIC = Text(
    "such as pyramids or settings (default: all the rules)",
    "zum Beispiel Pyramiden oder Einstellungen (ohne Angabe: alle Regeln)",
)
ABOUT_WALL = Text(
    "Chinesische Mauer (Great Wall of China), a card game by Reiner Knizia for 2 to 5 players.",
    "Chinesische Mauer, ein Kartenspiel von Reiner Knizia für 2 bis 5 Personen.",
)
WALL_COMMAND = Text(
    "play in a file, or check one and print where it stands (default: resume the unfinished game, or set up a new one)",
    "in einer Datei spielen, oder eine Datei prüfen und den Spielstand ausgeben (ohne Angabe: das laufende Spiel "
    "fortsetzen oder ein neues beginnen)",
)
WALL_FILE = Text(
    "a saved game; play creates it if it is missing, and for replay, - is standard input",
    "ein gespeichertes Spiel; play legt die Datei an, falls sie fehlt, und bei replay steht - für die Standardeingabe",
)

# argparse speaks only English. Its patterns, and what they become in German.
ARGPARSE_IN_GERMAN = {
    "^usage:": "Aufruf:",
    "^positional arguments:": "Argumente:",
    "^options:": "Optionen:",
    "show this help message and exit": "diese Hilfe zeigen",
    "the following arguments are required: (.*)": r"Es fehlt \1",
    "unrecognized arguments:": "Nicht verstanden:",
    "^argument ": "",
    "invalid int value: (.*)": r"\1 ist keine ganze Zahl",
    r"invalid choice: (.*) \(choose from (.*)\)": r"\1 geht nicht (möglich: \2)",
    "expected one argument": "Der Wert fehlt",
    "ignored explicit argument": "erwartet keinen Wert wie",
}

WRONG_CALL = Text("Wrong call: {cause}. See “{command} --help”.", "Falscher Aufruf: {cause}. Siehe „{command} --help“.")
WRONG_LANGUAGE = Text("--lang takes de or en, not “{word}”.", "--lang erwartet de oder en, nicht „{word}“.")
WRONG_PORT = Text("“{word}” is not a number from 0 to {highest}", "„{word}“ ist keine Zahl von 0 bis {highest}")
UNKNOWN_COMMAND = Text(
    "“{word}” is not a command. The commands are {known}.", "„{word}“ ist kein Befehl. Es gibt diese Befehle: {known}."
)
CARDS_WRITTEN = Text(
    "Wrote {path}. Print it at 100%, not “fit to page”.",
    "{path} ist gespeichert. Bitte in Originalgröße (100 %) drucken, nicht mit „An Seite anpassen“.",
)
NO_SCRATCH_FOLDER = Text(
    "The tour needs a temporary folder, and none could be made: {cause}",
    "Die Einführung braucht einen temporären Ordner, aber er ließ sich nicht anlegen: {cause}",
)
