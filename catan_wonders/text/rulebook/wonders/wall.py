"""All that is said about the Great Wall."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import ruling, scenario
from catan_wonders.text.rulebook.wonders.words import HouseRule, WonderWords

_RULES = (
    scenario(
        "wall.site",
        "The Wall goes on any land hex next to one of your cities, even desert or gold.",
        "Die Mauer kommt auf ein beliebiges Landfeld an einer deiner Städte, auch auf Wüste oder Goldfluss.",
    ),
    scenario(
        "wall.bars",
        "Nobody may move the robber to the hex with the Wall.",
        "Niemand darf den Räuber auf das Feld mit der Mauer setzen.",
    ),
    scenario(
        "wall.traps",
        "Build the Wall around the robber and he is trapped: nobody can move him. That hex then pays you in full "
        "and your opponents not at all.",
        "Baust du die Mauer um den Räuber herum, ist er gefangen: Niemand kann ihn versetzen. Das Feld bringt "
        "dann dir den vollen Ertrag und den anderen gar keinen.",
    ),
    ruling(
        "wall.trapped-seven",
        "Normally a trapped robber takes no card from anyone. You still discard on a 7, and knights still add to your "
        "army. If there is a pirate, you may move him, but need not.",
        "Normalerweise beraubt ein gefangener Räuber niemanden. Bei einer 7 wird trotzdem abgeworfen, und Ritter "
        "zählen weiter für die Größte Rittermacht. Gibt es einen Seeräuber, darfst du ihn versetzen, musst aber nicht.",
        setting="trapped-robber-steals",
    ),
    ruling(
        "wall.trapped-wonders",
        "If your Wall traps the robber, your own wonders on that hex keep working. Those of your opponents sleep.",
        "Hält deine Mauer den Räuber gefangen, wirken deine eigenen Weltwunder auf diesem Feld weiter. Die der "
        "anderen ruhen.",
    ),
    ruling(
        "wall.gone",
        "When the Wall leaves his hex, the robber is free. The hex pays nobody until a 7 or a knight moves him on.",
        "Verschwindet die Mauer von seinem Feld, ist der Räuber frei. Das Feld bringt niemandem etwas, bis er nach "
        "einer 7 oder einem Ritter versetzt wird.",
    ),
)

_HOUSE_RULES = {
    ("trapped-robber-steals", "others"): HouseRule(
        Text(
            "On a 7 or a knight, a trapped robber stays and robs a player at his hex, but never the Wall's "
            "owner. If there is a pirate, you may move him instead.",
            "Bei einer 7 oder einem Ritter bleibt ein gefangener Räuber stehen und beraubt jemanden an seinem "
            "Feld, aber nie den Besitzer der Mauer. Gibt es einen Seeräuber, darfst du stattdessen ihn versetzen.",
        )
    ),
    ("trapped-robber-steals", "on"): HouseRule(
        Text(
            "On a 7 or a knight, a trapped robber stays and robs a player at his hex, even the Wall's "
            "owner. If there is a pirate, you may move him instead.",
            "Bei einer 7 oder einem Ritter bleibt ein gefangener Räuber stehen und beraubt jemanden an seinem "
            "Feld, auch den Besitzer der Mauer. Gibt es einen Seeräuber, darfst du stattdessen ihn versetzen.",
        )
    ),
}

_SENTENCES = {
    "wall.bars": (
        "wall.bars",
        "The robber can no longer enter that hex.",
        "Der Räuber darf dieses Feld nicht mehr betreten.",
    ),
    "wall.idle": (
        "fleet.wonders",
        "There is no robber, so it gives its point alone.",
        "Ohne Räuber bringt sie nur ihren Siegpunkt.",
    ),
    "wall.traps": (
        "wall.traps",
        "The robber is trapped: only {player} collects there.",
        "Der Räuber ist gefangen: Nur {player} erhält dort Erträge.",
    ),
    "wall.frees": (
        "wall.gone",
        "The robber is free, and blocks everyone again.",
        "Der Räuber ist frei und blockiert wieder alle.",
    ),
    "robber.trapped_stays": (
        "wall.trapped-seven",
        "The Great Wall holds the robber: he stays.",
        "Die Chinesische Mauer hält den Räuber fest: Er bleibt stehen.",
    ),
    "robber.trapped_pirate": (
        "wall.trapped-seven",
        "The Great Wall holds the robber; {player} may move the pirate.",
        "Die Chinesische Mauer hält den Räuber fest; {player} darf den Seeräuber versetzen.",
    ),
}

WORDS = WonderWords(
    name=Text("Great Wall", "Chinesische Mauer"),
    short=Text("Wall", "Mauer"),
    the=Text("the Great Wall", "die Chinesische Mauer"),
    site=Text("any land hex at your city", "ein beliebiges Landfeld an deiner Stadt"),
    effect=Text(
        "It keeps the robber off its hex, or traps him there.", "Sie hält den Räuber vom Feld fern oder dort gefangen."
    ),
    gist=Text("stops robber", "Räuberschutz"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("wall.bars", "wall.traps", "wall.trapped-seven"),
    house_rules=_HOUSE_RULES,
)
