"""The words of the guided tour."""

from catan_wonders.kit.words import Text

# What there is to see after the step before. It is said until a prompt covers it.
OUTCOME = {
    "roll": Text("You keep score for this table.", "Du schreibst für diese Runde mit."),
    "settlement": Text("The call above says who takes what.", "Die Ansage oben nennt, wer was bekommt."),
    "next roll": Text("No key ends a turn: the next roll does.", "Einen Zug beendet einfach der nächste Wurf."),
    "city": Text("Roads and trades need no entry.", "Straßen und Handel trägst du nicht ein."),
    "third roll": Text("Ben has a point more now.", "Ben hat jetzt einen Siegpunkt mehr."),
    "slip": Text("The knight counts for Clara's army.", "Der Ritter zählt für Claras Rittermacht."),
    "second round": Text("The game is right again.", "Jetzt stimmt alles wieder."),
    "build": Text("Now for the wonders.", "Nun zu den Weltwundern."),
    "theft": Text("Anna gets 5 wood in place of 3.", "Anna bekommt 5 Holz statt 3."),
    "seven": Text("Anna has lost the Gardens' point too.", "Anna hat auch den Siegpunkt verloren."),
}
STORY = {
    "roll": Text("Anna rolls a 6.", "Anna würfelt eine 6."),
    "settlement": Text("Anna builds a settlement {where}.", "Anna baut eine Siedlung {where}."),
    "next roll": Text("Ben rolls an 8.", "Ben würfelt eine 8."),
    "city": Text("Ben builds a city {where}.", "Ben baut eine Stadt {where}."),
    "third roll": Text("Clara rolls a 9.", "Clara würfelt eine 9."),
    "knight": Text("Clara plays a knight.", "Clara spielt einen Ritter aus."),
    "chase": Text("Clara moves the robber to brick 6.", "Clara setzt den Räuber auf Lehm 6."),
    "slip": Text("David rolls, and you hear “five”.", "David würfelt, und du hörst „fünf“."),
    "mend": Text(
        "You misheard: David had rolled a 9. Any entry can be changed later.",
        "Du hast dich verhört: David hatte eine 9. Jeder Eintrag lässt sich ändern.",
    ),
    "second round": Text("Anna rolls a 4.", "Anna würfelt eine 4."),
    "build": Text("Anna builds the Hanging Gardens {where}.", "Anna baut die Hängenden Gärten {where}."),
    "yield": Text("Ben rolls a 10: watch what Anna gets.", "Ben würfelt eine 10: Achte auf Annas Ertrag."),
    "theft": Text(
        "With three knights, Ben steals the Gardens for wool 4.",
        "Mit drei Rittern holt Ben die Gärten auf Wolle 4.",
    ),
    "seven": Text("Clara rolls a 7.", "Clara würfelt eine 7."),
    "robber": Text(
        "Clara moves the robber to wool 4, which puts the Gardens to sleep.",
        "Clara setzt den Räuber auf Wolle 4, damit die Gärten ruhen.",
    ),
}

ROLL = Text("Type {key}, without Enter.", "Tippe {key}, ohne Enter.")
CHOOSE = Text("Press {key} for “{what}”.", "Drücke {key} für „{what}“.")
PLACE = Text("Press {key}, the letter that the map shows there.", "Drücke {key}, den Buchstaben an diesem Platz.")
CHIP = Text("Type the chip of that place, {key}.", "Tippe den Zahlenchip dieses Platzes, die {key}.")
MORE_PLACES = Text("Press {key} to see more places.", "Drücke {key}, um weitere Plätze zu sehen.")
ASK_AGAIN = Text("Press {key} to be asked for the place.", "Drücke {key}, damit nach dem Feld gefragt wird.")
FIND_ROW = Text("Press {key} to go to David's roll.", "Drücke {key}, um zu Davids Wurf zu springen.")
RETYPE = Text("Type the right number, {key}.", "Tippe die richtige Zahl, die {key}.")
CONFIRM = Text(
    "This shows who must hand back or take cards. Press {key} to save the correction.",
    "Hier steht, wer Karten zurückgibt oder nachbekommt. Drücke {key}, um die Korrektur zu speichern.",
)
GO_BACK = Text(
    "The tour does not go on here. Press {key} to go back.", "Hier geht es nicht weiter. {key} führt zurück."
)
TAKEN_BACK = Text(
    "That was not part of the tour, so the game is as it was before.",
    "Das gehört nicht zur Einführung, darum ist das Spiel wieder wie zuvor.",
)
OVER = Text(
    "That was the tour. Play on freely, or let phones join with [Q]. For a game of your own, start without “demo”.",
    "Das war die Einführung. Spiel weiter oder verbinde mit [Q] Handys. Ein eigenes Spiel startest du ohne „demo“.",
)

LEAVE = Text("leave the tour", "Einführung verlassen")
TITLE = Text("Guided tour", "Einführung")
NOT_KEPT = Text(
    "This game is not kept. For a game of your own, start the program without “demo”.",
    "Dieses Spiel wird nicht aufbewahrt. Für ein eigenes Spiel starte das Programm ohne „demo“.",
)
GO_ON = Text("Go on with the tour", "Die Einführung fortsetzen")
PLAY_FREELY = Text("Play on freely in this game", "In diesem Spiel frei weiterspielen")
AGAIN = Text("Start the tour again", "Die Einführung von vorn beginnen")
FREE = Text(
    "Try what you like: this game is not kept. {key} lists the keys.",
    "Probiere aus, was du magst: Dieses Spiel wird nicht aufbewahrt. {key} zeigt die Tasten.",
)
