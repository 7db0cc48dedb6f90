"""All that is said about the Lighthouse."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import ruling, scenario
from catan_wonders.text.rulebook.wonders.words import HouseRule, WonderWords

_RULES = (
    scenario(
        "lighthouse.site",
        "The Lighthouse goes in one of your harbour cities.",
        "Der Leuchtturm kommt in eine deiner Hafenstädte.",
    ),
    ruling(
        "lighthouse.needs-ship",
        "Normally you can only build the Lighthouse in a city that already has a ship of yours next to it.",
        "Den Leuchtturm kannst du normalerweise nur in einer Stadt bauen, an der schon ein Schiff von dir liegt.",
        setting="lighthouse-needs-ship",
    ),
    scenario(
        "lighthouse.effect",
        "When you build the Lighthouse, you may extend one open ship line from its city to the far shore. The "
        "whole line counts towards the longest trade route until you lose the Lighthouse.",
        "Baust du den Leuchtturm, darfst du eine offene Schiffslinie von seiner Stadt bis ans andere Ufer "
        "verlängern. Die ganze Linie zählt für die Längste Handelsroute, bis du den Leuchtturm verlierst.",
    ),
    ruling(
        "lighthouse.free",
        "The Lighthouse's ships cost nothing and come from your own supply. Place them all right away; there is "
        "no second chance.",
        "Die Schiffe des Leuchtturms kosten nichts und kommen aus deinem Vorrat. Setze sie alle sofort ein; "
        "nachholen kannst du es nicht.",
    ),
    ruling(
        "lighthouse.shore",
        "You choose the open end. The far shore is normally the corner of another island that the fewest new ships "
        "reach from there; in a tie, you choose. The ships take a shortest way along free sea or coast edges, never "
        "past the pirate or an opponent's building.",
        "Du wählst das offene Ende. Ziel ist normalerweise die Kreuzung einer anderen Insel, die von dort die "
        "wenigsten neuen Schiffe braucht; bei Gleichstand wählst du. Die Schiffe nehmen den kürzesten freien See- oder "
        "Küstenweg, aber nie am Seeräuber oder an fremden Gebäuden vorbei.",
        setting="lighthouse-shore",
    ),
    ruling(
        "lighthouse.no-way",
        "If no way leads to the far shore, or your ships do not suffice, you get only the Lighthouse's point.",
        "Führt kein Weg ans andere Ufer oder reichen deine Schiffe nicht, bekommst du nur den Siegpunkt des "
        "Leuchtturms.",
    ),
    ruling(
        "lighthouse.fog",
        "The Lighthouse's line may also end at a corner of a fog hex, if no other such corner takes fewer ships. That "
        "hex is then turned over as usual.",
        "Die Linie des Leuchtturms darf auch an der Kreuzung eines Nebelfelds enden, wenn keine andere solche Kreuzung "
        "weniger Schiffe braucht. Das Feld wird dann wie gewohnt aufgedeckt.",
    ),
    ruling(
        "lighthouse.line",
        "The Lighthouse's line is every ship in the chain between its city and the far shore, including those "
        "that were there before.",
        "Zur Linie des Leuchtturms gehört jedes Schiff der Kette zwischen seiner Stadt und dem anderen Ufer, auch "
        "die, die schon vorher dort lagen.",
    ),
    ruling(
        "lighthouse.lost",
        "If you lose the Lighthouse, its ships remain and you can build on from them. They add nothing to your "
        "trade route until a building of yours closes the line. Any of them that you move becomes a normal ship.",
        "Verlierst du den Leuchtturm, bleiben seine Schiffe liegen, und du kannst an sie anbauen. Für deine "
        "Handelsroute zählen sie erst wieder, wenn ein Gebäude von dir die Linie schließt. Versetzt du eines, "
        "wird es ein gewöhnliches Schiff.",
    ),
    ruling(
        "lighthouse.theft",
        "Stealing the Lighthouse lets you extend one of your own lines, as if you had built it.",
        "Stiehlst du den Leuchtturm, darfst du eine eigene Linie verlängern, als hättest du ihn gebaut.",
    ),
    ruling(
        "lighthouse.open-lines",
        "Normally all open ship lines count towards the trade route, as in the current Seafarers rules, although the "
        "scenario seems to assume that they do not. Switch this off, and ships count only in a closed line or in that "
        "of the Lighthouse.",
        "Normalerweise zählen alle offenen Schiffslinien für die Handelsroute, wie in den heutigen Seefahrer-Regeln, "
        "obwohl das Szenario wohl vom Gegenteil ausgeht. Schaltest du das aus, zählen Schiffe nur in geschlossenen "
        "Linien und in der des Leuchtturms.",
        setting="open-lines-count",
    ),
)

_HOUSE_RULES = {
    ("lighthouse-needs-ship", "off"): HouseRule(
        Text(
            "You can build the Lighthouse without a ship at its city. The line then begins at the city.",
            "Du kannst den Leuchtturm auch ohne Schiff an seiner Stadt bauen. Die Linie beginnt dann an der Stadt.",
        ),
        site=Text("a harbour city of yours", "eine eigene Hafenstadt"),
    ),
    ("lighthouse-shore", "island"): HouseRule(
        Text(
            "The far shore is any corner of another island that you pick.",
            "Das andere Ufer ist eine Kreuzung deiner Wahl auf einer anderen Insel.",
        )
    ),
    ("lighthouse-shore", "any"): HouseRule(
        Text(
            "The far shore is any corner on land that you pick, even across a bay.",
            "Das andere Ufer ist eine Kreuzung deiner Wahl an Land, auch jenseits einer Bucht.",
        )
    ),
    ("open-lines-count", "off"): HouseRule(
        Text(
            "No other open ship line counts towards the longest trade route.",
            "Andere offene Schiffslinien zählen nicht für die Längste Handelsroute.",
        )
    ),
}

_SENTENCES = {
    "lighthouse.no_harbour": (
        "lighthouse.site",
        "The Lighthouse needs a harbour city.",
        "Der Leuchtturm braucht eine Hafenstadt.",
    ),
    "lighthouse.no_ship": (
        "lighthouse.needs-ship",
        "{player} has no ship that leaves this city.",
        "An dieser Stadt liegt kein Schiff von {player}.",
    ),
    "lighthouse.check_ship": (
        "lighthouse.needs-ship",
        "Check that one of your ships lies at the city.",
        "Prüfe, ob an der Stadt ein eigenes Schiff liegt.",
    ),
    "lighthouse.offer_nearest": (
        "lighthouse.shore",
        "{player} may now complete an open ship line from that city to the nearest other island, for free.",
        "{player} darf jetzt eine offene Schiffslinie von dieser Stadt kostenlos bis zur nächstgelegenen Insel "
        "verlängern.",
    ),
    "lighthouse.offer_island": (
        "lighthouse.shore",
        "{player} may now complete an open ship line from that city to another island, for free.",
        "{player} darf jetzt eine offene Schiffslinie von dieser Stadt kostenlos zu einer anderen Insel verlängern.",
    ),
    "lighthouse.offer_any": (
        "lighthouse.shore",
        "{player} may now complete an open ship line from that city to any shore, for free.",
        "{player} darf jetzt eine offene Schiffslinie von dieser Stadt kostenlos bis an ein Ufer verlängern.",
    ),
    "lighthouse.no_way": (
        "lighthouse.shore",
        "No way leads to another shore, or too few ships are left. So the Lighthouse gives its point alone.",
        "Es führt kein Weg ans andere Ufer, oder die Schiffe reichen nicht. Der Leuchtturm bringt nur den Siegpunkt.",
    ),
    "lighthouse.check_route": (
        "lighthouse.effect",
        "Check on the board who has the longest trade route now, and enter it if that has changed.",
        "Prüft auf dem Spielplan, wer jetzt die Längste Handelsroute hat, und tragt einen Wechsel ein.",
    ),
    "lighthouse.dark": (
        "lighthouse.lost",
        "{player}'s Lighthouse ships no longer count while their line is open.",
        "Die Leuchtturm-Schiffe von {player} zählen nicht mehr, solange ihre Linie offen ist.",
    ),
    "line.laid": (
        "lighthouse.effect",
        "Lighthouse: {player} lays {n_ships} for free. The whole line counts (length {total}).",
        "Leuchtturm: {player} setzt kostenlos {n_ships}. Die ganze Linie zählt (Länge {total}).",
    ),
    "line.twice": ("lighthouse.shore", "The line names an edge twice.", "Die Linie nennt eine Kante zweimal."),
    "lighthouse.offer_goal": (
        "fortresses.lighthouse",
        "{player} may now complete an open ship line from that city to the beachhead at {place_name}, for free.",
        "{player} darf jetzt eine offene Schiffslinie von dieser Stadt kostenlos bis zum Stützpunkt {place_name} "
        "verlängern.",
    ),
    "lighthouse.or_fog": (
        "lighthouse.fog",
        "The line may end at the nearest fog instead.",
        "Die Linie darf stattdessen am nächstgelegenen Nebel enden.",
    ),
    "line.not_goal": (
        "fortresses.lighthouse",
        "The line must end at the beachhead, {place_name}.",
        "Die Linie muss am Stützpunkt {place_name} enden.",
    ),
    "line.nearer_fog": (
        "lighthouse.fog",
        "The line may end only at the nearest fog, which takes {n_ships}: {edges}.",
        "Die Linie darf nur am nächstgelegenen Nebel enden. Dorthin brauchst du {n_ships}: {edges}.",
    ),
    "line.no_shore": (
        "lighthouse.shore",
        "The line does not end at the other shore.",
        "Die Linie endet nicht am anderen Ufer.",
    ),
    "line.unconnected": (
        "lighthouse.shore",
        "The edges must follow each other from an open end of a ship line that starts at {place}.",
        "Die Kanten müssen der Reihe nach an das offene Ende einer Schiffslinie anschließen, die bei {place_dative} "
        "beginnt.",
    ),
    "line.past_island": (
        "lighthouse.shore",
        "The line touches another island before its end.",
        "Die Linie berührt schon vor ihrem Ende eine andere Insel.",
    ),
    "line.not_nearest": (
        "lighthouse.shore",
        "The line must end at the nearest shore, which takes only {n_ships}: {edges}.",
        "Die Linie muss am nächstgelegenen Ufer enden. Dorthin brauchst du nur {n_ships}: {edges}.",
    ),
    "line.detour": ("lighthouse.shore", "There is a shorter way: {edges}.", "Es gibt einen kürzeren Weg: {edges}."),
}

WORDS = WonderWords(
    name=Text("Lighthouse", "Leuchtturm"),
    short=Text("Lighthouse", "Leuchtturm"),
    the=Text("the Lighthouse", "der Leuchtturm"),
    site=Text("a harbour city of yours with your ship", "eine eigene Hafenstadt mit eigenem Schiff"),
    effect=Text(
        "On building it, you lay free ships to the far shore.",
        "Beim Bau setzt du kostenlos Schiffe bis ans andere Ufer.",
    ),
    gist=Text("free ships", "Schiffslinie"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("lighthouse.effect", "lighthouse.needs-ship", "lighthouse.free"),
    house_rules=_HOUSE_RULES,
)
