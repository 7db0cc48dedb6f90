"""What the table says."""

from catan_wonders.kit.words import Counted, Text

TITLE = Text("Great Wall of China", "Chinesische Mauer")
AT_LINE = Text("Line {line}: {status}", "Zeile {line}: {status}")
SECTION = Text("Section {number}", "Abschnitt {number}")
GONE = Text("finished; no tiles are left for it", "fertig; es gibt keine Plättchen mehr dafür")
TILES = Counted(Text("tile {tiles}", "Plättchen {tiles}"), Text("tiles {tiles}", "Plättchen {tiles}"))
FAME = Text("Fame", "Ruhm")
STOCK = Counted(Text("{n} tile to come", "noch {n} Plättchen"), Text("{n} tiles to come", "noch {n} Plättchen"))
HOLDS = Text("hand {hand} · pile {pile}", "Hand {hand} · Stapel {pile}")

TURN = Text("{name}'s turn", "{name} ist am Zug")
ACTIONS = Counted(Text("1 action", "1 Aktion"), Text("{n} actions", "{n} Aktionen"))
NO_ACTIONS = Text("no action left", "keine Aktion mehr")
SCORING = Text("scoring", "Wertung")
LAST_TURN = Text("last turn", "letzter Zug")
FINAL_SCORING = Text("final scoring", "Schlusswertung")
WINS = Counted(
    Text("{names} wins with {fame} fame", "{names} gewinnt mit {fame} Ruhmespunkten"),
    Text("{names} share the win with {fame} fame", "{names} teilen sich den Sieg mit {fame} Ruhmespunkten"),
)

WOULD_CLAIM = Text("{name} would claim a tile", "{name} dürfte ein Plättchen wählen")
WOULD_WIN = Text("{name} would win the {tile}", "{name} bekäme die {tile}")
TIED = Text("tied", "Gleichstand")
EMPTY = Text("no cards yet", "noch keine Karten")

PLAYS = Text("plays {cards} in section {section}", "legt {cards} an Abschnitt {section}")
COVERS = Text(
    "covers {owner}'s {card} in section {section}", "deckt in Abschnitt {section} eine Karte von {owner} ab ({card})"
)
CLAIMS = Text("claims the {tile} in section {section}", "wählt in Abschnitt {section} die {tile}")
DRAWS = Counted(Text("draws a card", "zieht eine Karte"), Text("draws two cards", "zieht zwei Karten"))
PASSES = Text("passes", "passt")
WINS_SECTION = Text("wins section {section} and gets the {tiles}", "gewinnt Abschnitt {section} und erhält die {tiles}")
BOTH_TILES = Text("{one} and the {other}", "{one} und die {other}")
ALSO_GETS = Text("; {name} gets the {tile}", "; {name} erhält die {tile}")
KEEPS_IN_TIE = Text(
    "gets the {tile} in section {section}; because of the tie, nobody gets the {free}",
    "erhält in Abschnitt {section} die {tile}; wegen des Gleichstands bekommt niemand die {free}",
)
SET_ASIDE = Text("Pairs of equal tiles are set aside: {tiles}", "Zwei gleiche Plättchen werden beiseitegelegt: {tiles}")
RUNS_OUT = Text(
    "is out of cards, so everyone else has one more turn", "hat keine Karten mehr: Alle anderen sind noch einmal dran"
)

HAND = Text("{name}'s hand", "Hand von {name}")
DREW = Text("drew {card}", "{card} gezogen")
PILE = Text("pile", "Stapel")
CURTAIN = Text("Pass the keyboard to {name}.", "Gib die Tastatur an {name} weiter.")
LIFT = Text("Press o to see your cards.", "Drücke o, um deine Karten zu sehen.")
HIDDEN = Text("All hands are hidden.", "Alle Handkarten sind verdeckt.")
THINKING = Text("{name} is thinking…", "{name} überlegt…")
PAUSED = Text("Paused. Enter lets {name} play on.", "Pause. Mit Enter spielt {name} weiter.")
PICK_CARD = Text(
    "Pick a card by its letter, or draw with Space.",
    "Wähle eine Karte mit ihrem Buchstaben oder zieh eine mit der Leertaste.",
)
DRAW_ONLY = Text("Your hand is empty: draw with Space.", "Du hast keine Handkarten. Zieh eine mit der Leertaste.")
PICK_CARD_ONLY = Text("Pick a card by its letter.", "Wähle eine Karte mit ihrem Buchstaben.")
END_TURN = Text("Enter ends your turn.", "Enter beendet deinen Zug.")
END_TURN_OR_RIDE = Text(
    "Enter ends your turn. You may play a rider first.", "Enter beendet deinen Zug. Vorher darfst du noch Reiter legen."
)
PICK_SECTION = Text("In which section do you play {cards}?", "An welchen Abschnitt legst du {cards}?")
PICK_TARGET = Text(
    "Which card does the dragon cover? At the end of the row it covers none.",
    "Welche Karte deckt der Drache ab? Am Ende der Reihe deckt er keine ab.",
)
PICK_CLAIM = Text(
    "{name} leads in section {section}. Which tile goes on which card?",
    "{name} führt in Abschnitt {section}. Welches Plättchen kommt wohin?",
)
CARD_FIRST = Text("Pick a card first, then the section.", "Wähle zuerst eine Karte, dann den Abschnitt.")
UNDONE = Text("Undone: {name} {move}.", "Zurückgenommen: {name} {move}.")
ENDS_TURN = Text("ends the turn", "beendet den Zug")
NOTHING_TO_UNDO = Text("There is no move of yours to undo.", "Es gibt keinen Zug, den du zurücknehmen könntest.")
NOTHING_TO_REDO = Text("There is nothing to redo.", "Es gibt keinen Zug, den du wiederherstellen könntest.")
LOG = Text("The game so far", "Der bisherige Verlauf")
NO_MOVES = Text("Nobody has moved yet.", "Noch war niemand am Zug.")

CARD = Text("card", "Karte")
DRAW = Text("draw", "ziehen")
END = Text("end turn", "Zug beenden")
IN_SECTION = Text("section", "Abschnitt")
HOW_MANY = Text("how many", "Anzahl")
TILE = Text("tile", "Plättchen")
CONFIRM = Text("confirm", "bestätigen")
UNDO = Text("undo", "zurück")
REDO = Text("redo", "vor")
SHOW_LOG = Text("log", "Verlauf")
NEW_GAME = Text("new game", "neues Spiel")
QUIT = Text("quit", "beenden")
HELP = Text("help", "Hilfe")
SHOW_HAND = Text("show hand", "Karten zeigen")
HURRY = Text("faster", "schneller")
PAUSE = Text("pause", "Pause")
PLAY_ON = Text("play on", "weiter")
CANCEL = Text("cancel", "abbrechen")

# The command palette, by the screen's actions.
COMMANDS = {
    "lift_curtain": Text("Show my hand", "Meine Karten zeigen"),
    "hurry": Text("Hurry the computer", "Den Computer schneller spielen lassen"),
    "pause": Text("Pause the computer, or let it play on", "Den Computer anhalten oder weiterspielen lassen"),
    "undo": Text("Undo a move", "Einen Zug zurücknehmen"),
    "redo": Text("Redo the move", "Den Zug wiederherstellen"),
    "turn_tiles": Text("Turn the won tiles face up or down", "Die gewonnenen Plättchen auf- oder zudecken"),
    "log": LOG,
    "rules": Text("Rules and keys", "Regeln und Tasten"),
}
