"""The words of the pages for phones and the television."""

from catan_wonders.kit.words import Counted, Text

LANGUAGE = Text("Language", "Sprache")
LANGUAGE_NAME = Text("English", "Deutsch")
NEEDS_SCRIPT = Text("This page needs JavaScript.", "Diese Seite braucht JavaScript.")
CONNECTING = Text("Connecting to the laptop …", "Verbindung zum Laptop wird aufgebaut …")
LOST = Text(
    "No connection to the laptop, so this may be out of date. If the laptop has gone to sleep, wake it.",
    "Keine Verbindung zum Laptop, die Anzeige kann veraltet sein. Falls er im Ruhezustand ist, weckt ihn auf.",
)
WAITING = Text(
    "Your last tap is waiting for the laptop's answer. It will count once, so do not enter it again.",
    "Deine letzte Eingabe wartet auf die Antwort des Laptops. Sie zählt genau einmal, trag sie also nicht neu ein.",
)
TOO_OLD = {
    "watch": Text(
        "This browser is too old for this page, which needs Chrome 53, Safari 12.1 or Firefox 63.",
        "Dieser Browser ist zu alt für die Seite. Sie braucht mindestens Chrome 53, Safari 12.1 oder Firefox 63.",
    ),
    "play": Text(
        "This browser is too old for this page, which needs Chrome 84, iOS 14.5 or Firefox 75.",
        "Dieser Browser ist zu alt für die Seite. Sie braucht mindestens Chrome 84, iOS 14.5 oder Firefox 75.",
    ),
}
TURNED_AWAY = Text(
    "The laptop turns this page away. Scan the code again, or close some other pages.",
    "Der Laptop weist diese Seite ab. Scanne den Code neu oder schließe andere Seiten.",
)
UNSURE = Text(
    "The laptop did not confirm your last tap. Look whether it was entered before you repeat it.",
    "Der Laptop hat deine letzte Eingabe nicht bestätigt. Sieh erst nach, ob sie eingetragen ist.",
)
RESTARTED = Text(
    "The program on the laptop was restarted, so what you had begun was not entered. Please begin again.",
    "Das Programm am Laptop wurde neu gestartet. Deine Eingabe ist nicht eingetragen, bitte beginne sie neu.",
)
UNSAVED = Text(
    "The laptop cannot save the game at present. Entries are kept, and saved as soon as it can.",
    "Der Laptop kann das Spiel gerade nicht speichern. Er merkt sich die Einträge und holt es nach.",
)

# What everyone sees

SCORE = Text("The score", "Der Punktestand")
PLAYED_TO = Text("played to {n}", "bis {n} Siegpunkte")
BEFORE = Text("before", "davor")
COULD_WIN = Text("could win", "kann gewinnen")
FREE = Text("free", "frei")
DEVELOPMENT_CARDS = Counted(
    Text("1 development card", "1 Entwicklungskarte"), Text("{n} development cards", "{n} Entwicklungskarten")
)
KNIGHTS = Counted(Text("1 knight", "1 Ritter"), Text("{n} knights", "{n} Ritter"))
ROUTE_LENGTH = Text("route of {n}", "Route der Länge {n}")
ROUTE = Text("longest trade route", "Längste Handelsroute")
ARMY = Text("largest army", "Größte Rittermacht")
PAUSED = Text("paused", "Pause")
READ_ALOUD = Text("Read aloud", "Vorlesen")
FULL_SCREEN = Text("Full screen", "Vollbild")
ZOOM_IN = Text("Zoom in", "Vergrößern")
ZOOM_OUT = Text("Whole map", "Ganzer Spielplan")
TURN_MAP = Text("Turn the map", "Spielplan drehen")
SCAN_FOR_BGSTATS = Text("Scan to add the game to BG Stats", "Scannen und in BG Stats eintragen")

# What concerns one player

WHOSE_PHONE = Text("Whose phone is this?", "Wem gehört dieses Handy?")
THE_TABLE = Text("Table", "Tisch")
FOR_EVERYONE = Text("For the whole table", "Für den ganzen Tisch")
FOR_EVERYONE_MEANS = Text("enters for everyone and sees no hand", "trägt für alle ein und sieht keine Handkarten")
NOTHING_FOR_YOU = Text("Nothing for you", "Nichts für dich")
YOUR_TURN = Text("Your turn", "Du bist am Zug")
YOU_ROLL = Text("Your turn to roll", "Du musst würfeln")
YOU_ARE_NEXT = Text("You are next", "Danach bist du dran")
YOU_WON = Text("You have won!", "Du hast gewonnen!")
NOT_KNOWN = Text("not named", "nicht genannt")
YOUR_HAND = Text("Your cards", "Deine Karten")

# Entering

WONDERS = Text("Wonders", "Wunder")
ADVICE = Text("Advice", "Tipps")
RATES = Text("Rates", "Kurse")
UNDO = Text("Undo", "Rückgängig")
MENU = Text("Menu", "Menü")
MORE = Text("More", "Mehr")
CLOSE = Text("Close", "Schließen")
CANCEL = Text("Cancel", "Abbrechen")
LATER = Text("Later", "Später")
BACK = Text("Back", "Zurück")
BUTTONS = {
    "card": Text("Card", "Karte"),
    "sail": Text("Move", "Versetzen"),
    "point": Text("Point", "Siegpunkt"),
    "end": Text("Pass", "Zugende"),
}
BUILD_WONDER = Text("build a wonder", "Weltwunder bauen")
ROLL_OF = Text("{player}'s roll", "Wurf von {player}")
ROLLS = Text("rolls", "würfelt")
THROW = Text("Roll for {player}", "Für {player} würfeln")
THROW_OWN = Text("Roll the dice", "Würfeln")
REAL_ROLL = Text("Real dice", "Echte Würfel")
NO = Text("No", "Nein")
NOT_NOW = Text("Not now", "Jetzt nicht")
TAP_THE_MAP = Text("Tap the map", "Tippe auf den Spielplan")
ASK_THE_MAP = Text("Tap a place to see whether the wonder may stand there.", "Tippe auf einen Platz, um ihn zu prüfen.")
ENTER = Text("Enter this?", "Eintragen?")
SOMETHING_ELSE = Text("Something else happened", "Es war anders")
ANOTHER_PLACE = Text("At a place that is not lit", "An einem nicht markierten Platz")
LEGAL_PLACES = Text("Only the legal places", "Nur die erlaubten Plätze")
ANOTHER_PLAYER = Text("For {player} instead", "Stattdessen für {player}")
EARLIER = Text("It happened earlier", "Es war früher")
AFTERWARDS = Text("It happened later", "Es war später")
WHY = Text("Why?", "Warum?")
TAKE_BACK = Text("Take this back?", "Rückgängig machen?")
UNDO_IT = Text("Undo: {what}", "Rückgängig: {what}")
CHANGES = Text("This changes the game so far", "Das ändert den bisherigen Verlauf")

# The sheets

ENTER_FOR = Text("Enter for {player}", "Eintragen für {player}")
POSSIBLE_NOW = Text("Possible now", "Jetzt möglich")
OTHER_ENTRIES = Text("Late entries and exceptions", "Nachträge und Ausnahmen")
CORRECTIONS = Text("Putting things right", "Richtigstellen")
ALL_WONDERS = Text("The wonders", "Die Weltwunder")
NEEDS = Text("Site", "Bauplatz")
SITES_OF = Text("For {player}: {sites}", "Für {player}: {sites}")
SITES_OF_A_THIEF = Text("After a theft by {player}: {sites}", "Nach einem Diebstahl durch {player}: {sites}")
NO_SITE = Text("no site", "kein Bauplatz")
ON_THE_MAP = Text("Show on the map", "Auf dem Spielplan zeigen")
RULES = Text("Rules", "Regeln")
ALL_FIGURES = Text("All wonders and threats", "Alle Weltwunder und Gefahren")
ADVISOR_OFF = Text("The advisor is switched off on the laptop.", "Der Ratgeber ist am Laptop ausgeschaltet.")
RATES_OF = Text("Trade rates for {player}", "Tauschkurse für {player}")
PRICES = Text("Prices", "Baukosten")
LOOK_UP = Text("Looking things up", "Nachsehen")
SCORE_AND_CALLS = Text("Points and earlier calls", "Siegpunkte und frühere Ansagen")
THIS_PHONE = Text("This phone belongs to", "Dieses Handy gehört")
STATISTICS = Text("Download the statistics", "Statistik herunterladen")
HISTORY = Text("All our games", "Alle unsere Spiele")
BGSTATS = Text("Add to BG Stats", "In BG Stats eintragen")
CLOCK = Text("Turn clock", "Zuguhr")
CLOCK_OFF = Text("off", "aus")
NO_LIMIT = Text("no limit", "ohne Limit")
MINUTES = Text("{n} min", "{n} Min.")
PAUSE = Text("Pause the clock", "Uhr anhalten")
RESUME = Text("Resume the clock", "Uhr weiterlaufen lassen")
