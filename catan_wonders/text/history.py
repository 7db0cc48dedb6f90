"""What the history says, in the terminal, on its page and in its spreadsheet."""

from catan_wonders.kit.words import Counted, Text

TITLE = Text("History", "Chronik")
PAGE_TITLE = Text("Our games of Catan", "Unsere Catan-Chronik")
READING = Text("Reading game {count} of {total} …", "Spiel {count} von {total} wird gelesen …")
NO_GAMES = Text("No games were found", "Es wurden keine Spiele gefunden")
NONE_FINISHED = Text("No game has been finished yet", "Bisher wurde kein Spiel beendet")
LEADS = Counted(
    Text("{players} leads with 1 win", "{players} führt mit einem Sieg"),
    Text("{players} leads with {n} wins", "{players} führt mit {n} Siegen"),
)
SHARE_THE_LEAD = Counted(
    Text("{players} lead with 1 win each", "{players} führen mit je einem Sieg"),
    Text("{players} lead with {n} wins each", "{players} führen mit je {n} Siegen"),
)
SEVERAL = Text("{n} players", "{n} Personen")
NO_WINS = Text("Nobody has won yet", "Noch hat niemand gewonnen")
FINISHED_GAMES = Counted(
    Text("1 finished game", "1 beendetes Spiel"), Text("{n} finished games", "{n} beendete Spiele")
)
PERIOD = Text("{first} to {last}", "{first} bis {last}")
NOT_COUNTED = Counted(
    Text("1 unfinished game does not count.", "Ein Spiel ist nicht beendet und zählt nicht mit."),
    Text("{n} unfinished games do not count.", "{n} Spiele sind nicht beendet und zählen nicht mit."),
)

PLAYERS = Text("Players", "Rangliste")
GAMES = Text("games", "Spiele")
WINS = Text("wins", "Siege")
SHARE = Text("share", "Quote")
MEAN_POINTS = Text("mean points", "Punkteschnitt")
POINTS_ON_AVERAGE = Text("points on average", "Punkte im Schnitt")
WINS_OVER_TIME = Text("Wins over time", "Siege im Verlauf")
GAME = Text("game", "Spiel")
PERCENT = Text("{n}%", "{n} %")
SO_MANY_OF = Text("{part} of {whole}", "{part} von {whole}")
WON_SO_MANY = Text("won {part} of {whole}", "{part} von {whole} gewonnen")

LUCK = Text("Luck with the dice", "Würfelglück")
LUCK_A_GAME = Text("per game", "pro Spiel")
ROLLED = Text("cards", "Karten")
CARDS_ROLLED = Counted(Text("card from the dice", "Karte erwürfelt"), Text("cards from the dice", "Karten erwürfelt"))
LUCK_MEANS = Text(
    "Luck is the difference between the cards that the dice brought and those that average dice would have.",
    "Das Würfelglück ist der Unterschied zwischen den erwürfelten und den zu erwartenden Karten.",
)

SEATS = Text("Wins by seat", "Siege nach Startplatz")
SEAT = Text("Seat {n}", "Platz {n}")
BY_CHANCE = Text("by chance", "erwartet")
SEATS_MEAN = Text(
    "Seat 1 begins the game. “By chance” is how many wins to expect if the seat made no difference.",
    "Wer auf Platz 1 sitzt, beginnt. „Erwartet“ ist die Zahl der Siege, wenn der Platz keine Rolle spielt.",
)

STOOD = Text("stood at the end", "stand am Ende")
OWNER_WON = Text("owner won", "Besitzer gewann")
NEVER_STOOD = Text(
    "No game has ended with these on the board: {wonders}.",
    "Diese Weltwunder standen noch bei keinem Spielende: {wonders}.",
)

RECORDS = Text("Records", "Rekorde")
RECORD_NAMES = {
    "points": Text("Most points", "Meiste Siegpunkte"),
    "lead": Text("Clearest win", "Höchster Sieg"),
    "streak": Text("Longest run of wins", "Längste Siegesserie"),
    "wonders": Text("Most wonders", "Meiste Weltwunder"),
    "fastest": Text("Fastest win", "Schnellster Sieg"),
    "longest": Text("Longest game", "Längstes Spiel"),
    "luckiest": Text("Best luck", "Größtes Würfelglück"),
    "unluckiest": Text("Worst luck", "Größtes Würfelpech"),
}
AHEAD = Counted(Text("1 point ahead", "1 Punkt Vorsprung"), Text("{n} points ahead", "{n} Punkte Vorsprung"))
IN_A_ROW = Text("{n} wins in a row", "{n} Siege in Folge")
WONDERS = Counted(Text("1 wonder", "1 Weltwunder"), Text("{n} wonders", "{n} Weltwunder"))
SO_MANY_CARDS = Text("{n} cards", "{n} Karten")

LATEST_GAMES = Text("Latest games", "Die letzten Spiele")
EARLIER_GAMES = Counted(Text("1 earlier game", "1 früheres Spiel"), Text("{n} earlier games", "{n} frühere Spiele"))
NO_DATE = Text("no date", "ohne Datum")
UNFINISHED = Text("unfinished", "nicht beendet")
NO_WINNER = Text("no winner", "ohne Sieger")
WINNER = Text("winner", "Sieg")

SKIPPED_FILES = Text("Skipped files", "Übersprungene Dateien")
SKIPPED = Text("Skipped. {message}", "Übersprungen. {message}")
NO_SUCH_PATH = Text("There is no file or folder “{path}”.", "Es gibt keine Datei und keinen Ordner namens „{path}“.")

CSV_COLUMNS = (
    Text("Date", "Datum"),
    Text("Game", "Spiel"),
    Text("Player", "Name"),
    Text("Seat", "Startplatz"),
    Text("Points", "Siegpunkte"),
    Text("Rank", "Rang"),
    Text("Won", "Gewonnen"),
    Text("Cards from the dice", "Karten erwürfelt"),
    Text("Cards expected", "Karten erwartet"),
    Text("Luck", "Glück"),
    Text("Wonders", "Weltwunder"),
    Text("Turns", "Züge"),
    Text("Minutes", "Minuten"),
    Text("File", "Datei"),
)
