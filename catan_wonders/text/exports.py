"""The words for what a game gives to take home."""

from catan_wonders.kit.words import Text

STATISTICS_NAME = Text("statistics", "statistik")
CARDS_NAME = Text("cards", "karten")
PLAN_NAME = Text("board", "spielplan")
HISTORY_NAME = Text("history", "chronik")

HISTORY = Text("History of all games", "Chronik aller Spiele")
SHORT_HISTORY = Text("history", "Chronik")
STATISTICS_PAGE = Text("Statistics as a web page", "Statistik als Webseite")
CARDS = Text("Cards and aids to print", "Karten und Spielhilfen zum Drucken")
BGSTATS = Text("Log the game in BG Stats", "In BG Stats eintragen")
PLAN = Text("A plan of the board to print", "Der Spielplan zum Drucken")
AS_PAGE = Text("as a web page", "als Webseite")
AS_TABLE = Text("as a spreadsheet (CSV)", "als Tabelle (CSV)")
LOOKING = Text("Looking for the saved games …", "Die Spielstände werden gesucht …")

MAKING = Text("The file is being made …", "Die Datei wird erstellt …")
MADE = Text("The file is ready:", "Die Datei ist fertig:")
NOT_MADE = Text("The file could not be made.", "Die Datei ließ sich nicht erstellen.")
ABOUT_PAGE = Text(
    "It is a single file that opens in any browser, so you can send it round.",
    "Die Datei öffnet sich in jedem Browser, ihr könnt sie also einfach verschicken.",
)
ABOUT_TABLE = Text(
    "It has a row for each player of each finished game.", "Sie hat für jedes beendete Spiel eine Zeile je Person."
)
ABOUT_CARDS = Text(
    "The aids follow this game's house rules. Print at actual size (100%), so that the cards fit under the pieces.",
    "Die Spielhilfen folgen den Hausregeln dieses Spiels. Drucke in Originalgröße (100 %), damit die Karten passen.",
)
ABOUT_PLAN = Text(
    "The sheet shows the tiles, chips and harbours, and how many of each you need.",
    "Das Blatt zeigt Felder, Zahlenchips und Häfen und wie viele ihr von jeder Sorte braucht.",
)
ABOUT_LINK = Text(
    "It holds the link. Send that to a phone that has the app.",
    "Sie enthält den Link. Schicke ihn an ein Handy, auf dem die App installiert ist.",
)
OPEN = Text("open it", "öffnen")
OPEN_FOLDER = Text("open its folder", "Ordner öffnen")
TRY_AGAIN = Text("try again", "noch einmal versuchen")
FOR_A4 = Text("for A4 paper", "im Format A4")
FOR_LETTER = Text("for Letter paper", "im Format Letter")
HANDED_OVER = Text("Your desktop should open it now.", "Dein Desktop sollte das jetzt öffnen.")
NO_DESKTOP = Text(
    "It cannot be opened from here, because no desktop was found. Use the path above.",
    "Von hier aus lässt sich nichts öffnen, weil kein Desktop gefunden wurde. Nimm den Pfad oben.",
)

ABOUT_BGSTATS = Text(
    "BG Stats is an app in which many groups keep their plays. A link logs this game there, with its names, points "
    "and date. Nothing is sent until somebody opens the link.\n\n"
    "The phones have the link as a button, and the television shows it as a QR code. For a QR code on this screen it "
    "is too long.",
    "BG Stats ist eine App, in der viele Runden ihre Partien festhalten. Ein Link trägt dieses Spiel dort mit Namen, "
    "Siegpunkten und Datum ein. Gesendet wird erst etwas, wenn jemand den Link öffnet.\n\n"
    "Die Handys zeigen den Link als Schaltfläche und der Fernseher als QR-Code. Für einen QR-Code auf diesem "
    "Bildschirm ist er zu lang.",
)
UNFINISHED = Text(
    "This game is not over yet. The link would log it as it stands.",
    "Dieses Spiel ist noch nicht zu Ende. Der Link würde den jetzigen Stand eintragen.",
)
SHOW_LINK = Text("Show the link", "Den Link zeigen")
LINK_AS_FILE = Text(
    "Write the link into a text file, to open and copy", "Den Link zum Kopieren in eine Textdatei schreiben"
)
COPY = Text("copy", "kopieren")
COPIED = Text(
    "The link is on the clipboard, if your terminal allows that.",
    "Der Link liegt in der Zwischenablage, sofern dein Terminal das erlaubt.",
)
HOW_TO_COPY = Text("In most terminals, Shift and the mouse select it.", "Markieren geht meist mit Umschalt und Maus.")
