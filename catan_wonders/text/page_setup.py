"""The pages' own words for a new game, and for going from one game to another."""

from catan_wonders.kit.words import Text

NEW_GAME = Text("New game", "Neues Spiel")
REMATCH = Text("Rematch", "Revanche")
SAVED_GAMES = Text("Saved games", "Spielstände")
BACK_TO_THE_GAME = Text("Back to the open game", "Zurück zum offenen Spiel")
OLDER_GAMES = Text("Older games", "Ältere Spiele")
NO_GAMES = Text("There is no other saved game.", "Es gibt keinen anderen Spielstand.")
CANNOT_OPEN = Text(
    "This game cannot be opened from a phone. The laptop can say why.",
    "Dieses Spiel lässt sich vom Handy aus nicht öffnen. Den Grund zeigt der Laptop.",
)
UNSAVED = Text(
    "The open game has entries that could not be saved. Please see to that on the laptop first.",
    "Im offenen Spiel gibt es Einträge, die sich nicht speichern ließen. Bitte klärt das zuerst am Laptop.",
)
LEAVE = Text("Leave this game?", "Dieses Spiel verlassen?")
LEAVING_MEANS = Text(
    "It is not over. It ends for everyone at the table, stays saved, and can be resumed.",
    "Es ist noch nicht zu Ende. Alle am Tisch verlassen es; es bleibt gespeichert und lässt sich fortsetzen.",
)
LEAVE_FOR = {
    "new": Text("Leave it for a new game", "Verlassen und neu beginnen"),
    "rematch": Text("Leave it for a rematch", "Verlassen und Revanche spielen"),
    "resume": Text("Leave it, and open the other game", "Verlassen und das andere Spiel öffnen"),
}
PLAY_ON = Text("Play on", "Weiterspielen")

YOUR_NAME = Text("Your name", "Dein Name")
ANOTHER_NAME = Text("Someone without a phone", "Jemand ohne Handy")
JOIN = Text("Join", "Mitspielen")
ADD = Text("Add", "Eintragen")
RENAME = Text("Rename", "Ändern")
WHO_ARE_YOU = Text("Who are you?", "Wer bist du?")
YOUR_SEAT = Text("Your seat", "Dein Platz")
YOUR_COLOUR = Text("Your colour", "Deine Farbe")
THAT_IS_ME = Text("that is me", "das bin ich")
YOU = Text("you", "du")
ONLY_HELPING = Text("I only help to set up", "Ich helfe nur beim Aufbau")
IN_SEATING_ORDER = Text("In seating order", "In Sitzreihenfolge")
MOVE_UP = Text("Seat {name} earlier", "{name} weiter nach vorn setzen")
REMOVE = Text("Remove {name}", "{name} entfernen")
NO_NAME = Text("Please type a name first.", "Bitte tippe zuerst einen Namen ein.")
ALREADY_SEATED = Text(
    "{name} is at the table already. If that is you, tap the name.",
    "{name} sitzt schon am Tisch. Wenn du das bist, tippe auf den Namen.",
)
COLOUR_TAKEN = Text("{name} has that colour.", "Diese Farbe hat {name}.")

SUBJECTS = {
    "tiles": Text("Tiles", "Felder"),
    "chips": Text("Chips", "Chips"),
    "harbours": Text("Harbours", "Häfen"),
    "figures": Text("Other", "Sonstiges"),
    "gifts": Text("Gifts", "Geschenke"),
    "villages": Text("Villages", "Dörfer"),
}
WHAT_IS_HERE = {
    "tiles": Text("Which tile lies here?", "Welches Feld liegt hier?"),
    "chips": Text("Which chip lies here?", "Welcher Chip liegt hier?"),
    "harbours": Text("Which harbour lies here?", "Welcher Hafen liegt hier?"),
    "figures": Text("What holds for this hex?", "Was gilt für dieses Feld?"),
    "gifts": Text("Which gift lies here?", "Welches Geschenk liegt hier?"),
    "villages": Text("Which chip has the village?", "Welche Zahl hat das Dorf?"),
}
TAP_A_PLACE = Text("Tap the place that differs.", "Tippe die Stelle an, die anders ist.")
REST_AS_PROPOSED = Text("Fill in the rest for us", "Den Rest automatisch verteilen")
OR_TAP_A_HEX = Text("Or tap another hex.", "Oder tippe ein anderes Feld an.")
ROBBER_ON = Text("on {hex}", "auf {hex}")
OTHER_BOARD = Text("Another board", "Anderer Spielplan")

USE_YOUR_PHONES = Text("Type your names on your phones.", "Tippt eure Namen auf den Handys ein.")
LAY_IT_SO = Text("Lay the board like this", "So wird aufgebaut")
BEGINS = Text("begins", "beginnt")
