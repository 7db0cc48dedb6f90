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
TERRAIN_SIGNS = {
    "wood": "♣",
    "brick": "■",
    "wool": "@",
    "grain": "‡",
    "ore": "▲",
    "gold": "$",
    "desert": "∴",
    "fog": "?",
}
FIGURE_SIGNS = {"robber": "☻", "pirate": "⚑"}
MARKER_SIGNS = {
    "hatch": "⊘",
    "flag": "⌂",
    "dot": "°",
    "cross": "✗",
    "ring": "○",
    "tower": "♜",
    "house": "⌂",
    "disc": "◆",
    "boat": "≈",
}
SEVERAL_WONDERS = "✪"
NORTH = Text("N", "N")
FIGURES = {"robber": Text("robber", "Räuber"), "pirate": Text("pirate", "Seeräuber")}
LEGEND = Text(
    "A is a settlement, [A] a city and ★A★ a city with a wonder, each with its owner's initial and colour. "
    "★ on a hex is a wonder and ✪ stands for several. ☻ is the robber and ⚑ the pirate.\n"
    "━ is a road and ≈ a ship, * one of the Lighthouse's and × one that does not count. "
    "A small initial names their owner, underlined for a ship. Dots (•) follow the longest route.\n"
    "On a small map, ♣ is wood, ■ brick, @ wool, ‡ grain, ▲ ore, $ gold, ∴ desert and ? fog. "
    "A harbour's arrow points at its pier: ↖2:1♣ or ↖♣ trades wood 2:1, and ⅓ is short for 3:1.\n"
    "A highlighted small letter is the key for its place. C5 is the fifth hex in row C: "
    "count along the arrow from C1→, or from a name in the sea.\n"
    "On a turned map, N↘ points north. An arrow at the border shows where the map goes on: "
    "click it or press that arrow key.",
    "A ist eine Siedlung, [A] eine Stadt und ★A★ eine Stadt mit Weltwunder, jeweils mit Anfangsbuchstaben und Farbe "
    "der Person. ★ auf einem Feld ist ein Weltwunder, ✪ steht für mehrere. ☻ ist der Räuber und ⚑ der Seeräuber.\n"
    "━ ist eine Straße und ≈ ein Schiff, * ein Schiff des Leuchtturms und × eines, das nicht zählt. "
    "Ein kleiner Anfangsbuchstabe zeigt, wem sie gehören; unterstrichen steht er für ein Schiff. "
    "Punkte (•) markieren die Längste Handelsroute.\n"
    "Auf einem kleinen Spielplan steht ♣ für Holz, ■ für Lehm, @ für Wolle, ‡ für Getreide, ▲ für Erz, $ für Gold, "
    "∴ für Wüste und ? für Nebel. Der Pfeil eines Hafens zeigt auf seinen Steg: Bei ↖2:1♣ oder ↖♣ tauscht man Holz "
    "2:1, und ⅓ steht kurz für 3:1.\n"
    "Ein hervorgehobener Kleinbuchstabe ist die Taste für diesen Platz. C5 ist das fünfte Feld in Reihe C: "
    "Zähle ab C1→ in Pfeilrichtung oder ab einem Namen im Meer.\n"
    "Auf einem gedrehten Spielplan zeigt N↘ nach Norden. Ein Pfeil am Rand zeigt, wo der Spielplan weitergeht: "
    "Klicke ihn an oder drücke die passende Pfeiltaste.",
)
