"""The words for changing a board, on every screen."""

from catan_wonders.kit.words import Text

NO_ROBBER = Text("This scenario is played without the robber.", "Dieses Szenario wird ohne Räuber gespielt.")
FLEET_HAS_ITS_COURSE = Text(
    "The fleet starts on the first hex of its course.", "Die Piratenflotte beginnt auf dem ersten Feld ihrer Route."
)
SPIRAL = Text("Chip A lies here: anticlockwise spiral", "Hier liegt Chip A: Spirale linksherum")
SPIRAL_CLOCKWISE = Text("clockwise", "rechtsherum")
HOME_LAND = Text("home land", "Startgebiet")
CLOSED_LAND = Text("closed land", "gesperrte Felder")
GIFTS = Text("gifts", "Geschenke")
VILLAGES = Text("villages", "Dörfer")

NO_HEX = Text("no hex", "kein Feld")
NO_CHIP = Text("no chip", "kein Chip")
NO_HARBOUR = Text("no harbour", "kein Hafen")
NO_GIFT = Text("no gift", "kein Geschenk")
NO_VILLAGE = Text("no village", "kein Dorf")
ROBBER_HERE = Text("robber here", "Räuber hierher")
PIRATE_HERE = Text("pirate here", "Seeräuber hierher")
HOME = Text("home island", "Startinsel")
CLOSED = Text("closed", "gesperrt")
GIFT_KINDS = {
    "point": Text("point", "Siegpunkt"),
    "card": Text("development card", "Entwicklungskarte"),
    "harbour": Text("harbour", "Hafen"),
}
