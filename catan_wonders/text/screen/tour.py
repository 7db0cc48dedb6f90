"""The words of the guided tour."""

from catan_wonders.kit.words import Text

# What there is to see after the step before. It is said until a prompt covers it.
OUTCOME = {
    "roll": Text("You keep score for this table.", "Du schreibst für diese Runde mit."),
    "build": Text("The call above says who takes what.", "Die Ansage oben nennt, wer was bekommt."),
    "yield": Text("The next roll passes the turn.", "Mit dem nächsten Wurf ist Ben am Zug."),
    "theft": Text("Anna gets 5 wood in place of 3.", "Anna bekommt 5 Holz statt 3."),
    "slip": Text("Anna has lost the Gardens' point too.", "Anna hat auch den Siegpunkt verloren."),
    "last roll": Text("The game is right again.", "Jetzt stimmt alles wieder."),
}
STORY = {
    "roll": Text("Anna has 13 of 15 points, and rolls an 8.", "Anna hat 13 von 15 Siegpunkten und würfelt eine 8."),
    "build": Text("Anna builds the Hanging Gardens on wood 4.", "Anna baut die Hängenden Gärten auf Holz 4."),
    "yield": Text("Ben rolls a 4: watch what Anna gets.", "Er würfelt eine 4: Achte auf Annas Ertrag."),
    "theft": Text(
        "Ben plays three knights and takes the Gardens to wool 4.",
        "Ben spielt drei Ritter aus und holt die Gärten auf Wolle 4.",
    ),
    "slip": Text("Clara rolls, and you hear “five”.", "Clara würfelt, und du hörst „fünf“."),
    "seven": Text("David rolls a 7.", "David würfelt eine 7."),
    "robber": Text(
        "David moves the robber to wool 4, which puts the Gardens to sleep.",
        "David setzt den Räuber auf Wolle 4, damit die Gärten ruhen.",
    ),
    "mend": Text(
        "You misheard: Clara had rolled a 6. Any entry can be changed later.",
        "Du hast dich verhört: Clara hatte eine 6. Jeder Eintrag lässt sich noch ändern.",
    ),
    "last roll": Text("Anna rolls a 10.", "Anna würfelt eine 10."),
    "win": Text(
        "Anna lacks 2 points, so she builds the Oracle, which is worth 2.",
        "Anna fehlen 2 Siegpunkte. Sie baut das Orakel, das genau 2 bringt.",
    ),
}

ROLL = Text("Type {key}, without Enter.", "Tippe {key}, ohne Enter.")
CHOOSE = Text("Press {key} for “{what}”.", "Drücke {key} für „{what}“.")
PLACE = Text("Press {key}, the letter that the map shows {where}.", "Drücke {key}, den Buchstaben {where}.")
CHIP = Text("Type the chip of that place, {key}.", "Tippe den Zahlenchip dieses Platzes, die {key}.")
MORE_PLACES = Text("Press {key} to see more places.", "Drücke {key}, um weitere Plätze zu sehen.")
ASK_AGAIN = Text("Press {key} to be asked for the place.", "Drücke {key}, damit nach dem Feld gefragt wird.")
FIND_ROW = Text("Press {key} to go to Clara's roll.", "Drücke {key}, um zu Claras Wurf zu springen.")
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
NO_PHONES = Text(
    "Phones and a television can join a game of your own, but not this one.",
    "Handys und Fernseher lassen sich in einem eigenen Spiel verbinden, in diesem aber nicht.",
)
WON = Text(
    "That was the tour. For a game of your own, quit with {key} and start the program without “demo”.",
    "Das war die Einführung. Für ein eigenes Spiel beende mit {key} und starte das Programm ohne „demo“.",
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
