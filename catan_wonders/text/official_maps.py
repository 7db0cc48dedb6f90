"""The nine scenarios of the Seafarers book: their names, a sentence on each, and what the table should know."""

from catan_wonders.kit.words import Text

TITLES = {
    "new-shores": Text("Heading for New Shores", "Zu neuen Ufern"),
    "four-islands": Text("The Four Islands", "Die vier Inseln"),
    "fog-islands": Text("The Fog Islands", "Ozeanien"),
    "through-the-desert": Text("Through the Desert", "Durch die Wüste"),
    "forgotten-tribe": Text("The Forgotten Tribe", "Der vergessene Stamm"),
    "cloth-for-catan": Text("Cloth for Catan", "Stoffe für Catan"),
    "pirate-islands": Text("The Pirate Islands", "Die Pirateninseln"),
    "wonders-of-catan": Text("The Wonders of Catan", "Die catanischen Wunder"),
    "new-world": Text("New World", "Neue Welt"),
}
ABOUT = {
    "new-shores": Text(
        "Start on the main island; each small one gives 2 points.",
        "Start auf der Hauptinsel; jede kleine Insel bringt 2 Siegpunkte.",
    ),
    "four-islands": Text(
        "Start anywhere; each foreign island gives 2 points.",
        "Start nach Wahl; jede fremde Insel bringt 2 Siegpunkte.",
    ),
    "fog-islands": Text(
        "Ships and roads uncover twelve face-down hexes.",
        "Schiffe und Straßen decken zwölf verdeckte Felder auf.",
    ),
    "through-the-desert": Text(
        "Land beyond the desert or the sea gives 2 points.",
        "Land hinter der Wüste oder dem Meer bringt 2 Siegpunkte.",
    ),
    "forgotten-tribe": Text(
        "Ships fetch points, cards and harbours from the islets.",
        "Schiffe holen Siegpunkte, Karten und Häfen von den Inseln.",
    ),
    "cloth-for-catan": Text(
        "Eight villages give cloth; two make a point.",
        "Acht Dörfer liefern Stoff; zwei Ballen sind ein Siegpunkt.",
    ),
    "pirate-islands": Text(
        "Hold off the fleet, and win back your fortress.",
        "Wehrt die Piratenflotte ab und erobert eure Festung.",
    ),
    "wonders-of-catan": Text(
        "A rugged island with three deserts; each islet gives 1 point.",
        "Eine zerklüftete Insel mit drei Wüsten; jede kleine bringt 1 Siegpunkt.",
    ),
    "new-world": Text(
        "Lay your own islands; each foreign one gives 1 point.",
        "Legt eigene Inseln; jede fremde bringt 1 Siegpunkt.",
    ),
}
FOR_THREE = Text("{title} for three", "{title} zu dritt")

_FACE_DOWN = Text(
    "Face down lie 1 wood, 1 wool, and 2 each of brick, grain, ore, gold and sea. Their chips are {chips}.",
    "Verdeckt liegen 1 Holz, 1 Wolle und je 2 Lehm, Getreide, Erz, Gold und Meer. Ihre Zahlenchips sind {chips}.",
)
# By the name of the map.
NOTES = {
    "fog-islands": Text(*(text.format(chips="3, 4, 5, 6, 8, 9, 10, 11, 11, 12") for text in _FACE_DOWN)),
    "fog-islands-3": Text(*(text.format(chips="3, 3, 4, 5, 6, 8, 9, 10, 11, 12") for text in _FACE_DOWN)),
    "wonders-of-catan": Text(
        "The seven wonders take the place of the book's five, which are not refereed here.",
        "Die sieben Weltwunder ersetzen die fünf Wunder aus der Anleitung; deren Regeln prüft das Programm nicht.",
    ),
}
DRAWN_HARBOURS = Text(
    "The harbours are drawn by lot; these kinds are an example.",
    "Die Häfen werden verdeckt gezogen; diese Verteilung ist ein Beispiel.",
)
