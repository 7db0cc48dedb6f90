"""The words of the notation. Each table maps every spelling, folded, to the word that the product writes."""

from collections.abc import Iterable

from catan_wonders.kit.lines import fold
from catan_wonders.kit.names import COLOUR_WORDS
from catan_wonders.model.settings import CHOICES
from catan_wonders.text.rulebook import FEATURES as FEATURE_WORDS
from catan_wonders.text.rulebook import WONDERS as WONDER_WORDS

UNFOLDED = {fold(words.short.de): words.short.de for words in WONDER_WORDS.values()}
"""For suggesting `räuber` rather than `raeuber`."""


def _table(groups: str) -> dict[str, str]:
    """From groups of spellings between semicolons, the written one first."""
    UNFOLDED.update({fold(word): word for word in groups.replace(";", " ").split()})
    return {fold(word): group.split()[0] for group in groups.split(";") for word in group.split()}


FORMAT = "catan-wonders"

HEADINGS = _table(
    """catan-wonders; players spieler; row reihe zeile; harbour harbor port hafen; start;
    board map brett spielplan karte"""
)
_FIRST_VERBS = _table(
    """roll rolls wurf würfel würfelt würfeln würfle; end ende zugende; settlement settle siedlung dorf; city stadt;
    road straße; ship schiff; sail segeln segelt versetzen versetzt; wonder wunder weltwunder;
    steal stehlen stiehlt stiehl klauen klaut diebstahl; destroy zerstören zerstört zerstöre; line linie schiffslinie;
    discard abwerfen abwurf ablegen abgeben; over über; robber räuber; pirate seeräuber pirat;
    rob rauben raubt raub raube berauben beraubt ziehen zieht; take nehmen nimmt nimm nehme;
    trade handel handeln handelt tausch tauschen tauscht tausche; buy kaufen kauft kauf kaufe entwicklungskarte;
    knight soldier ritter; roads straßenbau;
    plenty erfindung; monopoly monopol; point siegpunkt punkt; longest längste handelsroute handelsstraße;
    reveal aufdecken entdecken; points punkte siegpunkte; hand handkarten; set setze setzen einstellung regel;
    skip überspringen; match abgleich abgleichen; remove entfernen entferne; knights rittermacht"""
)
LATER_VERBS = _table("finish spielende beenden")
"""Stored games may have players of these names, so a player's name, colour or prefix beats them."""

VERBS = _FIRST_VERBS | LATER_VERBS
HEADER_WORDS = HEADINGS | {word: verb for word, verb in VERBS.items() if verb == "set"}
RESOURCES = _table(
    """wood lumber timber forest holz wald; brick bricks clay hill hills lehm ziegel hügel hügelland;
    wool sheep pasture wolle schaf schafe weide weideland; grain wheat corn field fields getreide weizen korn acker
    ackerland; ore stone rock mountain mountains erz stein gebirge"""
)
TERRAINS = RESOURCES | _table("gold goldfluss; desert wüste; sea water ocean meer see wasser; fog nebel")
HARBOURS = RESOURCES | _table("any 3:1 ? generic beliebig alle")
WONDERS = _table(";".join(" ".join((id, *words.synonyms)) for id, words in WONDER_WORDS.items())) | {
    fold(word): id for id, words in WONDER_WORDS.items() for word in words.short
}
# The other words of the wonders' full names: "hanging", "of", "Rhodos".
WONDER_FILLERS = {
    fold(word) for words in WONDER_WORDS.values() for name in (*words.name, *words.the) for word in name.split()
} - set(WONDERS)
SMALL_WORDS = _table("bank; for für gegen; none nobody nothing niemand keiner keine nichts")
SETTINGS = {name: name for name in CHOICES} | _table(
    """target ziel siegpunkte; win sieg; routes routen; hands hände handkarten karten; setup aufbau gründung;
    wonders wunder weltwunder; island-bonus inselbonus; open-lines-count offene-linien-zählen;
    shared-sites geteilte-bauplätze; lighthouse-needs-ship leuchtturm-braucht-schiff; lighthouse-shore leuchtturm-ufer;
    trapped-robber-steals gefangener-räuber-raubt; oracle-compares orakel-vergleicht;
    oracle-on-theft orakel-bei-diebstahl; like-for-like gleiches-gegen-gleiches; road-building straßenbau;
    desert-divides wüste-trennt; big-box große-bank; dice würfel; route-card handelsroute; army-card rittermacht;
    starting-settlements startsiedlungen; pirate seeräuber pirat"""
)
VALUES = _table(
    """on an ein yes ja; off aus no nein; at-once sofort; own-turn eigener-zug; snake schlange; free frei;
    island insel; any beliebig; before vorher; after nachher; nearest nächste nächstes; others andere; turn zug;
    table tisch; fair; deck stapel"""
)
OFF_BOARD = _table("off aus no nein none nobody nothing niemand keiner keine nichts frame rahmen")
DIRECTIONS = _table("n; ne no; e o; se so; s; sw; w; nw")
_OF_FEATURES = [_table(words.spellings) for words in FEATURE_WORDS.values()]
"""Like the later verbs, they never beat a player's name, colour or prefix."""

RESERVED = frozenset(HEADINGS | _FIRST_VERBS | SMALL_WORDS | RESOURCES)
"""These would be misread where a player may stand, so such a name must be quoted."""

EVERY_WORD = RESERVED.union(LATER_VERBS, TERRAINS, HARBOURS, WONDERS, SETTINGS, VALUES, *_OF_FEATURES)
"""The product quotes all of these."""

_SPELLINGS: dict[str, list[str]] = {}
for _words in (HEADINGS, VERBS, HARBOURS, COLOUR_WORDS, *_OF_FEATURES):
    for _spelling, _meant in _words.items():
        _SPELLINGS.setdefault(_meant, []).append(_spelling)


def spellings_of(written: Iterable[str]) -> dict[str, str]:
    """The table for just those words, which a feature's line may hold."""
    found = {word: word for word in written}
    return found | {spelling: word for word in found for spelling in _SPELLINGS.get(word, ())}
