"""Why a call, a line or a move is refused."""

from catan_wonders.kit.words import Counted, Text

SEE_HELP = Text(" See catan-wonders wall --help.", " Siehe catan-wonders wall --help.")
ONLY_FOR_REPLAY = Text("Only “replay” takes --json and --each.", "--json und --each gibt es nur bei „replay“.")
NEEDS_FILE = Text("“{command}” needs a file.", "„{command}“ braucht eine Datei.")

OTHER_FORMAT = Text(
    "This is not a file of the card game. Such a file begins with “great-wall 1”.",
    "Das ist keine Datei des Kartenspiels. Eine solche Datei beginnt mit „great-wall 1“.",
)
LATE_HEADER = Text("“great-wall” belongs on the first line only.", "„great-wall“ gehört nur in die erste Zeile.")
NO_FORCING = Text("The card game has no forced entries (“!”).", "Im Kartenspiel lässt sich nichts erzwingen („!“).")
UNKNOWN_VERB = Text(
    "“{word}” is not an entry. The entries are: {known}.", "„{word}“ ist kein Eintrag. Möglich sind: {known}."
)
UNKNOWN_START = Text(
    "“{word}” is neither a player ({names}) nor an entry.", "„{word}“ ist weder ein Name ({names}) noch ein Eintrag."
)
NO_VERB = Text(
    "The line does not say what {name} does. The entries are: {known}.",
    "In der Zeile fehlt, was {name} tut. Möglich sind: {known}.",
)
WRITE_IT_SO = Text("This entry is written “{form}”.", "Diesen Eintrag schreibt man so: „{form}“.")
FORMS = {
    "play": Text("play SECTION CARD [COUNT]", "play ABSCHNITT KARTE [ANZAHL]"),
    "cover": Text("cover SECTION POSITION", "cover ABSCHNITT POSITION"),
    "claim": Text("claim SECTION TILE [POSITION]", "claim ABSCHNITT PLÄTTCHEN [POSITION]"),
    "draw": Text("draw", "draw"),
    "end": Text("end", "end"),
    "deck": Text("PLAYER deck CARD…", "NAME deck KARTE…"),
    "set": Text("set computer PLAYER greedy|searching|off", "set computer NAME gierig|suchend|aus"),
}
UNKNOWN_CARD = Text("“{word}” is not a card. The cards are: {known}.", "„{word}“ ist keine Karte. Es gibt: {known}.")
UNKNOWN_TILE = Text(
    "“{word}” is not a tile. The tiles have the values {known}.",
    "„{word}“ ist kein Plättchen. Die Plättchen haben die Werte {known}.",
)
UNKNOWN_SECTION = Text(
    "“{word}” is not a section. This game has the sections 1 to {most}.",
    "„{word}“ ist kein Abschnitt. Dieses Spiel hat die Abschnitte 1 bis {most}.",
)
NOT_A_NUMBER = Text("“{word}” should be a number from 1 up.", "„{word}“ sollte eine Zahl ab 1 sein.")
TWICE = Text("There already is a line “{entry}”.", "Es gibt schon eine Zeile „{entry}“.")
PLAYERS_FIRST = Text(
    "“{word}” cannot come before the line “players NAME NAME…”.",
    "„{word}“ kann nicht vor der Zeile „players NAME NAME…“ stehen.",
)
NOT_DEALT = Text(
    "The game cannot start without a line “{entry} …”.", "Ohne eine Zeile „{entry} …“ kann das Spiel nicht beginnen."
)
TOO_MANY_TILES = Text(
    "The game has {most} tiles of value {tile}, not {found}.",
    "Das Spiel hat {most} Plättchen mit dem Wert {tile}, nicht {found}.",
)
TOO_MANY_CARDS = Text(
    "A deck holds only {most}, but this one has {found}.", "Ein Stapel enthält nur {most}, dieser hat aber {found}."
)

GAME_OVER = Text("The game is over.", "Das Spiel ist zu Ende.")
NOT_YOUR_TURN = Text("It is {current}'s turn, not {name}'s.", "{current} ist am Zug, nicht {name}.")
CLAIM_FIRST = Text(
    "{name} leads in section {section} and has to claim a tile there first.",
    "{name} führt in Abschnitt {section} und muss dort zuerst ein Plättchen wählen.",
)
SECTION_GONE = Text("Section {section} is no longer on the table.", "Abschnitt {section} liegt nicht mehr aus.")
NO_SUCH_POSITION = Text(
    "Section {section} has no card at position {position}.",
    "In Abschnitt {section} liegt an Position {position} keine Karte.",
)
COVER_OWN = Text("The dragon cannot cover its owner's card.", "Der Drache darf keine eigene Karte abdecken.")
COVER_TILE = Text(
    "The dragon cannot cover a card that carries a tile.", "Der Drache darf keine Karte mit Plättchen abdecken."
)
NOTHING_TO_CLAIM = Text(
    "{name} cannot claim a tile in section {section}. Only the player who leads there at the start of their turn "
    "may, and only while two tiles lie there.",
    "{name} darf in Abschnitt {section} kein Plättchen wählen. Das darf nur, wer dort zu Beginn des eigenen Zugs "
    "führt, und nur solange dort zwei Plättchen liegen.",
)
TILE_NOT_THERE = Text(
    "Section {section} has the tiles {tiles}, and no {tile}.",
    "In Abschnitt {section} liegen die Plättchen {tiles}, aber keine {tile}.",
)
NOT_OWN_CARD = Text(
    "The tile goes on one of {name}'s cards (position {own}), not on position {position}.",
    "Das Plättchen gehört auf eine Karte von {name} (Position {own}), nicht auf Position {position}.",
)
NOT_IN_HAND = Text("{name} holds no {card}.", "{name} hat keine Karte „{card}“ auf der Hand.")
TOO_FEW_IN_HAND = Text(
    "{name} does not hold {cards}, only {held}.", "{name} hat nicht {cards} auf der Hand, sondern nur {held}."
)
PILE_EMPTY = Text("{name}'s pile is empty.", "Der Stapel von {name} ist leer.")
NO_ACTIONS = Text(
    "{name} has used both actions, and can only play a rider or end the turn.",
    "{name} hat beide Aktionen verbraucht und kann nur noch einen Reiter legen oder den Zug beenden.",
)
ACTIONS_LEFT = Counted(
    Text(
        "{name} still has an action, and must play or draw a card.",
        "{name} hat noch eine Aktion und muss eine Karte legen oder ziehen.",
    ),
    Text(
        "{name} still has {n} actions, and must play or draw cards.",
        "{name} hat noch {n} Aktionen und muss Karten legen oder ziehen.",
    ),
)
