"""The screen's own words for a new game and for the board editor."""

from catan_wonders.kit.words import Text

TAGLINE = Text("a companion for the fan scenario “Weltwunder”", "ein Begleiter für das Fan-Szenario „Weltwunder“")
TYPE_NAMES = Text("Who plays? Type the names in seating order.", "Wer spielt mit? Tippe die Namen in Sitzreihenfolge.")
PLAYERS = Text("Players", "Personen")
NAME = Text("name", "Name")
GO_ON = Text("go on", "weiter")
NEXT_NAME = Text("next", "weiter")
COLOUR = Text("colour", "Farbe")
REMOVE = Text("remove", "löschen")
REORDER = Text("move", "umsetzen")
PHONES = Text("phones", "Handys")
SAVED_GAMES = Text("saved games", "Spielstände")
EMPTY_SEAT = Text("another name, or Enter to go on", "noch ein Name, oder weiter mit Enter")
ALL_SEATED = Text("Enter to go on", "weiter mit Enter")
Q_OR_NAME = Text("Type on for a name, or wait for the phones.", "Tippe den Namen weiter oder warte auf die Handys.")

ANY_OTHER = Text("Any other board", "Jeder andere Spielplan")
DRAW = Text("Draw any shape", "Beliebige Form zeichnen")
DRAW_ABOUT = Text("Hex by hex, and row by row.", "Feld für Feld und Reihe für Reihe.")
FROM_FILE = Text("From a file", "Aus einer Datei")
FILE_ABOUT = Text("A .wonders map or game, or a Pioneers map.", "Eine .wonders-Datei oder ein Spielplan aus Pioneers.")
WHICH_FILE = Text("Which file?", "Welche Datei?")

RULES_STAY = Text("The rules and the shape stay.", "Die Regeln und die Form bleiben.")
HOUSE_RULES = Text("house rules", "Hausregeln")
DEAL = Text("deal", "mischen")
TURN = Text("turn", "drehen")
SAVE = Text("save", "speichern")
PRINT = Text("print", "drucken")
DETAILS = Text("details", "alles")
SAVE_MAP = Text("Save this map", "Diesen Spielplan speichern")
MAP_NAME = Text("Under which name?", "Unter welchem Namen?")
REPLACE = Text("Replace it", "Ersetzen")
CHANGE_VALUE = Text("change", "ändern")
TYPE_THE_TARGET = Text("You can also type the number.", "Du kannst die Zahl auch eintippen.")

EDITOR = Text("Board", "Spielplan")
TILES = Text("tiles", "Felder")
CHIPS = Text("chips", "Chips")
HARBOURS = Text("harbours", "Häfen")
FIGURES = Text("robber", "Räuber")
REGIONS = Text("home, closed", "Start, Sperren")
NEXT_TOOL = Text("next step", "weiter")
OTHER_TOOL = Text("tool", "Werkzeug")
NEW_ROW = Text("new row", "neue Reihe")
FINISH = Text("finish", "fertig")
UNDO = Text("undo", "rückgängig")
MOVE = Text("move", "bewegen")
TILES_HELP = Text(
    "Press one key for each hex, row by row from the top left. A number after it is its chip.",
    "Tippe für jedes Feld eine Taste, Reihe für Reihe von links oben. Eine Zahl danach ist sein Chip.",
)
DRAW_HELP = Text(
    "Press one key for each hex, then type its chip. Enter begins a new row, and Enter twice goes on.",
    "Tippe für jedes Feld eine Taste und danach seine Zahl. Enter beginnt eine neue Reihe, zweimal Enter führt weiter.",
)
CHIPS_HELP = Text("Type the chips, row by row.", "Tippe die Zahlenchips Reihe für Reihe.")
SPIRAL_HELP = Text(
    "For the printed spiral, press the letter where chip A lies. Or type the chips, row by row.",
    "Für die gedruckte Spirale drücke den Buchstaben, bei dem Chip A liegt. Oder tippe die Chips Reihe für Reihe.",
)
OTHER_WAY = Text("other way round", "andersherum")
HARBOURS_HELP = Text(
    "Type the kind of the lit harbour. ← and → move it along the coast; a click does too.",
    "Tippe die Art des markierten Hafens. ← und → oder ein Klick schieben ihn die Küste entlang.",
)
KEEP_HARBOURS = Text("Enter takes the rest as proposed.", "Enter übernimmt für den Rest den Vorschlag.")
TURN_FRAME = Text("turn the frame", "Rahmen drehen")
NO_COAST = Text("There is no coast yet.", "Es gibt noch keine Küste.")
FIGURES_HELP = Text(
    "Where do the robber and the pirate start? The same key again takes the figure off the board.",
    "Wo beginnen Räuber und Seeräuber? Ein zweiter Druck nimmt die Figur vom Spielplan.",
)
REGIONS_HELP = Text(
    "The first settlements stand on home islands; one hex marks its island. Nobody ever settles at a closed hex.",
    "Gegründet wird nur auf Startinseln; ein Feld markiert seine ganze Insel. An gesperrten Feldern siedelt niemand.",
)
GIFTS_HELP = Text(
    "Which gift lies on this edge? ← and → move along the coast; a click does too.",
    "Welches Geschenk liegt hier? ← und → oder ein Klick führen die Küste entlang.",
)
VILLAGES_HELP = Text(
    "Type the chip of the village at this corner. ← and → move along the coast; a click does too.",
    "Tippe die Zahl des Dorfes an dieser Kreuzung. ← und → oder ein Klick führen die Küste entlang.",
)
GIFT_KEYS = {"point": Text("p", "s"), "card": Text("c", "e"), "harbour": Text("h", "h")}
HOME_KEY, CLOSED_KEY = Text("h", "s"), Text("c", "g")
