"""What is written on the map, and the keys that stand for terrains and cards."""

from catan_wonders.kit.words import Text

KEYS = {
    "wood": Text("w", "h"),
    "brick": Text("b", "l"),
    "wool": Text("s", "w"),  # as in sheep
    "grain": Text("g", "g"),
    "ore": Text("o", "e"),
    "desert": Text("d", "t"),
    "gold": Text("y", "o"),
    "sea": Text("a", "m"),
    "fog": Text("f", "n"),
}
SIGNS = {
    "wood": Text("Wd", "Ho"),
    "brick": Text("Br", "Le"),
    "wool": Text("Wl", "Wo"),
    "grain": Text("Gr", "Ge"),
    "ore": Text("Or", "Er"),
    "desert": Text("De", "Wü"),
    "gold": Text("Go", "Go"),
}

# No sign on the map is a letter or a digit, so none can be taken for a player, a key or a chip.
TERRAIN_SIGNS = {"wood": "♣", "brick": "■", "wool": "@", "grain": "‡", "ore": "▲", "gold": "$", "desert": "∴", "fog": "░"}
FIGURE_SIGNS = {"robber": "☻", "pirate": "⚑"}
FIGURES = {"robber": Text("robber", "Räuber"), "pirate": Text("pirate", "Seeräuber")}
LEGEND = Text(
    "A is a settlement, [A] a city and ★ a wonder, each with its owner's initial and colour. ☻ is the robber and ⚑ "
    "the pirate. Letters on yellow are keys to press. C5 is the fifth hex in row C.",
    "A ist eine Siedlung, [A] eine Stadt und ★ ein Weltwunder, jeweils mit Anfangsbuchstaben und Farbe der Person. ☻ "
    "ist der Räuber und ⚑ der Seeräuber. Buchstaben auf Gelb sind Tasten. C5 ist das fünfte Feld in Reihe C.",
)
