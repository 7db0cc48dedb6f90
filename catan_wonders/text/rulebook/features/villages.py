"""All that is said about villages and their cloth."""

from catan_wonders.kit.words import Counted, Text
from catan_wonders.scenarios.villages import LeaveVillage, ReachVillage, RobCloth, SetCloth, SetStock
from catan_wonders.text.rulebook.features.words import FeatureWords, Look, MoveWords, Tally
from catan_wonders.text.rulebook.rule import official, product, ruling

_RULES = (
    official(
        "villages.cloth",
        "Each village holds 5 cloth, and a reserve holds 10. Every 2 cloth are worth 1 point; an odd one is nothing.",
        "In jedem Dorf liegen 5 Stoffballen, im Vorrat 10. Je 2 Stoffballen zählen 1 Siegpunkt; ein einzelner zählt "
        "nichts.",
    ),
    official(
        "villages.reach",
        "Once your ship reaches a village you trade with it, and take 1 cloth from it at once if it has any. For "
        "moving ships, it then closes your line as an own building does.",
        "Erreicht dein Schiff ein Dorf, handelst du fortan mit ihm und nimmst dir sofort 1 Stoffballen, falls dort "
        "noch einer liegt. Deine Schiffslinie gilt dann beim Versetzen als geschlossen, wie an einem eigenen Gebäude.",
    ),
    ruling(
        "villages.lighthouse",
        "The Lighthouse's free ships reach villages too.",
        "Auch mit den kostenlosen Schiffen des Leuchtturms erreichst du ein Dorf.",
    ),
    official(
        "villages.roll",
        "When a village's number is rolled, each of its traders takes 1 cloth. The reserve makes up what the village "
        "lacks, but an empty village pays nobody.",
        "Fällt die Zahl eines Dorfes, bekommen alle, die mit ihm handeln, 1 Stoffballen. Was dem Dorf dafür fehlt, "
        "kommt aus dem Vorrat; ein leeres Dorf gibt aber nichts mehr.",
    ),
    ruling(
        "villages.order",
        "Villages pay in the order in which the board lists them, and players from the roller round the table.",
        "Die Dörfer liefern in der Reihenfolge, in der der Spielplan sie nennt. Zuerst bekommt, wer gewürfelt hat, "
        "dann geht es reihum.",
    ),
    official(
        "villages.pirate",
        "You may move the pirate only if you trade with a village. With him you may take 1 cloth in place of the card.",
        "Den Seeräuber darfst du nur versetzen, wenn du mit einem Dorf handelst. Mit ihm kannst du statt der Karte "
        "1 Stoffballen rauben.",
    ),
    official(
        "villages.end",
        "Once 5 villages are empty, the game ends with that turn. Most points win, and then most cloth.",
        "Sind 5 Dörfer leer, endet das Spiel mit diesem Zug. Es gewinnt, wer die meisten Siegpunkte hat, bei "
        "Gleichstand, wer mehr Stoffballen hat.",
    ),
    ruling(
        "villages.tie",
        "If the leaders are tied on points and on cloth, nobody wins.",
        "Herrscht an der Spitze auch bei den Stoffballen Gleichstand, gewinnt niemand.",
    ),
    ruling(
        "villages.no-resource",
        "Cloth is no resource. It is not traded or discarded, and no wonder gives or takes it. Its points count "
        "wherever points are compared.",
        "Stoffballen sind keine Rohstoffe. Sie werden weder getauscht noch abgeworfen, und kein Weltwunder gibt oder "
        "nimmt sie. Ihre Siegpunkte zählen überall, wo Punkte verglichen werden.",
    ),
    product(
        "villages.entries",
        "While routes are off, you enter that your ship has reached a village (`village CORNER`). A stolen cloth is "
        "entered even while hands are off (`rob PLAYER cloth`). After the last turn, passing the dice finishes the "
        "game (`end`).",
        "Werden Schiffe nicht eingetragen, meldest du selbst, dass dein Schiff ein Dorf erreicht hat (`village "
        "KREUZUNG`). Ein geraubter Stoffballen wird auch eingetragen, wenn Handkarten nicht gezählt werden (`rob NAME "
        "cloth`). Nach dem letzten Zug endet das Spiel, sobald die Würfel weitergegeben werden (`end`).",
    ),
    product(
        "villages.matching",
        "While you match the table, you can say who trades where (`village`, `remove village`), and set a village's "
        "cloth (`stock CORNER N`) and a player's (`cloth N`). The difference comes from the reserve, so set the "
        "villages first.",
        "Beim Abgleich mit dem Tisch legst du fest, wer wo handelt (`village`, `remove village`) und wie viele "
        "Stoffballen ein Dorf (`stock KREUZUNG N`) oder eine Person hat (`cloth N`). Den Unterschied gleicht der "
        "Vorrat aus; trage deshalb zuerst die Dörfer ein.",
    ),
)

_SENTENCES = {
    "villages.reached": (
        "villages.reach",
        "{player} now trades with village {chip} and takes 1 cloth.",
        "{player} handelt jetzt mit Dorf {chip} und nimmt 1 Stoffballen.",
    ),
    "villages.trades": (
        "villages.reach",
        "{player} now trades with village {chip}.",
        "{player} handelt jetzt mit Dorf {chip}.",
    ),
    "villages.paid": ("villages.roll", "{n} cloth", "{n} Stoffballen"),
    "villages.emptied": ("villages.roll", "Village {chip} is empty.", "Dorf {chip} ist leer."),
    "villages.last_turn": (
        "villages.end",
        "Five villages are empty: the game ends with this turn.",
        "Fünf Dörfer sind leer: Das Spiel endet mit diesem Zug.",
    ),
    "villages.no_more_turns": (
        "villages.end",
        "Five villages are empty, so {player}'s turn is the last. Ending it finishes the game.",
        "Fünf Dörfer sind leer, also ist der Zug von {player} der letzte. Mit seinem Ende ist das Spiel aus.",
    ),
    "villages.won": (
        "villages.end",
        "Five villages are empty: {player} wins with {n} points and {cloth} cloth!",
        "Fünf Dörfer sind leer: {player} gewinnt mit {n} Siegpunkten und {cloth} Stoffballen!",
    ),
    "villages.drawn": (
        "villages.tie",
        "Five villages are empty, and neither points nor cloth decide: nobody wins.",
        "Fünf Dörfer sind leer, und weder Siegpunkte noch Stoffballen entscheiden: Niemand gewinnt.",
    ),
    "villages.pirate": (
        "villages.pirate",
        "{player} trades with no village, and so cannot move the pirate.",
        "{player} handelt mit keinem Dorf und darf den Seeräuber deshalb nicht versetzen.",
    ),
    "villages.may_rob": (
        "villages.pirate",
        "In place of a card, {player} may take 1 cloth from {either}.",
        "Statt einer Karte darf {player} 1 Stoffballen bei {either} rauben.",
    ),
    "villages.robbed": (
        "villages.pirate",
        "{player} takes 1 cloth from {other}.",
        "{player} raubt 1 Stoffballen bei {other}.",
    ),
    "villages.no_cloth": ("villages.pirate", "{other} has no cloth.", "{other} hat keinen Stoffballen."),
    "villages.not_victim": (
        "villages.pirate",
        "Only the pirate takes cloth, from a player with a ship at his hex. {other} loses none now.",
        "Stoffballen raubt nur der Seeräuber, und nur bei Schiffen an seinem Feld. {other} verliert jetzt keinen.",
    ),
    "villages.none": ("villages.reach", "There is no village at {place}.", "Bei {place_dative} liegt kein Dorf."),
    "villages.trades_already": (
        "villages.reach",
        "{player} trades with that village already.",
        "{player} handelt schon mit diesem Dorf.",
    ),
    "villages.by_ship": (
        "villages.entries",
        "Ships are being entered, so the ship itself reaches the village.",
        "Schiffe werden eingetragen, also erreicht das Schiff selbst das Dorf.",
    ),
    "villages.no_trader": (
        "villages.matching",
        "{player} trades with no village at {place}.",
        "{player} handelt mit keinem Dorf bei {place_dative}.",
    ),
    "villages.left": (
        "villages.matching",
        "{player} no longer trades with village {chip}.",
        "{player} handelt nicht mehr mit Dorf {chip}.",
    ),
    "villages.stock_set": ("villages.matching", "Village {chip} holds {n} cloth.", "Dorf {chip} hat {n} Stoffballen."),
    "villages.cloth_set": ("villages.matching", "{player} holds {n} cloth.", "{player} hat {n} Stoffballen."),
    "villages.reserve_short": (
        "villages.matching",
        "The reserve holds only {n} cloth. First enter the villages and players that have less.",
        "Der Vorrat hat nur {n} Stoffballen. Trage zuerst die Dörfer und Personen ein, die weniger haben.",
    ),
}

_WHICH = Text("Which village?", "Welches Dorf?")
_HOW_MUCH = Text("How much cloth?", "Wie viele Stoffballen?")
_MOVES: dict[type, MoveWords] = {
    ReachVillage: MoveWords(
        Text("A ship reaches a village", "Schiff erreicht Dorf"),
        Text("village", "Dorf"),
        Text("village {corner}", "Dorf {corner}"),
        Text("reaches the village {corner}", "erreicht das Dorf {corner}"),
        Text("village CORNER", "Dorf KREUZUNG"),
        {"corner": _WHICH},
        key="V",
    ),
    RobCloth: MoveWords(
        Text("Rob a cloth", "Stoffballen rauben"),
        Text("cloth", "Stoffballen"),
        Text("cloth from {victim}", "Stoffballen von {victim}"),
        Text("takes a cloth from {victim}", "raubt einen Stoffballen bei {victim}"),
        Text("rob PLAYER cloth", "rauben PERSON Stoff"),
        {"victim": Text("Whose cloth?", "Wessen Stoffballen?")},
    ),
    LeaveVillage: MoveWords(
        Text("No trade with a village", "Kein Handel mit einem Dorf"),
        Text("no trade", "kein Handel"),
        Text("no trade: village {corner}", "kein Handel: Dorf {corner}"),
        Text("does not trade with the village {corner}", "handelt nicht mit dem Dorf {corner}"),
        Text("remove village CORNER", "entfernen Dorf KREUZUNG"),
        {"corner": _WHICH},
    ),
    SetStock: MoveWords(
        Text("Set a village's cloth", "Stoffballen eines Dorfes"),
        Text("village's cloth", "Stoff im Dorf"),
        Text("village {corner}: {count} cloth", "Dorf {corner}: {count} Stoffballen"),
        Text("counts {count} cloth in the village {corner}", "zählt {count} Stoffballen im Dorf {corner}"),
        Text("stock CORNER N", "Bestand KREUZUNG N"),
        {"corner": _WHICH, "count": _HOW_MUCH},
    ),
    SetCloth: MoveWords(
        Text("Set a player's cloth", "Stoffballen einer Person"),
        Text("cloth", "Stoffballen"),
        Text("cloth: {count}", "Stoffballen: {count}"),
        Text("holds {count} cloth", "hat {count} Stoffballen"),
        Text("cloth N", "Stoff N"),
        {"count": _HOW_MUCH},
    ),
}

_VILLAGE = Text("village with its number and cloth", "Dorf mit Zahl und Stoffballen")
_CHIP = Text("{chip}", "{chip}")


def _uncounted(en: str, de: str) -> Counted:
    return Counted(Text(en, de), Text(en, de))


WORDS = FeatureWords(
    name=Text("Villages and cloth", "Dörfer und Stoffballen"),
    rules=_RULES,
    on_aid=("villages.cloth", "villages.roll", "villages.pirate", "villages.end"),
    sentences=_SENTENCES,
    flaws={
        "at_sea": Text("A village must stand on land, not at sea.", "Ein Dorf muss an Land liegen, nicht im Meer."),
        "inland": Text(
            "A village must stand on the coast, where ships can reach it.",
            "Ein Dorf muss an der Küste liegen, damit Schiffe es erreichen.",
        ),
    },
    looks={
        "village": Look(
            "disc",
            _VILLAGE,
            Text("Village {chip} holds {count} cloth.", "Dorf {chip} hat {count} Stoffballen."),
            _CHIP,
            "cloth",
        ),
        "trading": Look(
            "disc",
            _VILLAGE,
            Text(
                "Village {chip} holds {count} cloth, and trades with {players}.",
                "Dorf {chip} hat {count} Stoffballen und handelt mit {players}.",
            ),
            _CHIP,
            "cloth",
        ),
    },
    spellings="village dorf; cloth stoff stoffe stoffballen tuch; stock bestand",
    moves=_MOVES,
    points=Text("cloth", "Stoffballen"),
    holdings={"cloth": _uncounted("{n} cloth", "{n} Stoffballen")},
    orders={
        "villages.reached": (Text("Take 1 cloth from village {chip}", "Nimm 1 Stoffballen aus Dorf {chip}"),),
        "villages.may_rob": (
            Text(
                "In place of a card, you may take 1 cloth from {either}",
                "Statt einer Karte darfst du 1 Stoffballen bei {either} rauben",
            ),
        ),
        "villages.robbed": (
            Text("Take 1 cloth from {other}", "Nimm 1 Stoffballen von {other}"),
            Text("Give {player} 1 cloth", "Gib {player} 1 Stoffballen"),
        ),
    },
    tallies={
        "villages.paid": Tally(
            Text("cloth from rolls", "erwürfelte Stoffballen"),
            _uncounted("Take {n} cloth", "Nimm {n} Stoffballen"),
            _uncounted("{player} should have had {n} more cloth.", "{player} hätte {n} Stoffballen mehr bekommen."),
            _uncounted("{player} had {n} cloth too many.", "{player} hat {n} Stoffballen zu viel bekommen."),
        )
    },
)
