"""What each setting and each of its values means."""

from typing import NamedTuple

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import Topic, product

TOPIC = Topic(
    "settings",
    Text("Settings", "Einstellungen"),
    (
        product(
            "settings.change",
            "You can change a setting (`set NAME VALUE`) even in the middle of a game. What has already happened "
            "stays as it was.",
            "Eine Einstellung kannst du auch mitten im Spiel ändern (`set NAME WERT`). Was schon geschehen ist, "
            "bleibt, wie es war.",
        ),
        product(
            "settings.tracking",
            "You can always stop tracking roads and ships (`routes`), or cards (`hands`). You can start only while "
            "the board is still empty or while you are matching the table.",
            "Straßen und Schiffe (`routes`) und Handkarten (`hands`) musst du nicht bis zum Ende mitführen. Damit "
            "anfangen kannst du nur, solange der Spielplan leer ist oder du mit dem Tisch abgleichst.",
        ),
    ),
)


class SettingWords(NamedTuple):
    label: Text
    values: dict[str, Text]  # the default first


SETTINGS: dict[str, SettingWords] = {
    "target": SettingWords(Text("Points to win", "Nötige Siegpunkte"), {}),
    "win": SettingWords(
        Text("When you win", "Wann du gewinnst"),
        {
            "at-once": Text("in anyone's turn", "auch im Zug der anderen"),
            "own-turn": Text("only in your own turn", "nur im eigenen Zug"),
        },
    ),
    "routes": SettingWords(
        Text("Roads and ships", "Straßen und Schiffe"),
        {
            "off": Text("not entered", "nicht eintragen"),
            "on": Text("entered and checked", "eintragen und prüfen"),
        },
    ),
    "hands": SettingWords(
        Text("Cards in hand", "Handkarten"),
        {
            "off": Text("only announced", "nur ansagen"),
            "on": Text("counted and checked", "zählen und prüfen"),
        },
    ),
    "setup": SettingWords(
        Text("Set-up", "Gründungsphase"),
        {
            "snake": Text("in turn, there and back", "reihum, hin und zurück"),
            "free": Text("copied from the table", "vom Tisch übernommen"),
        },
    ),
    "wonders": SettingWords(
        Text("Wonders", "Weltwunder"),
        {
            "on": Text("in play", "im Spiel"),
            "off": Text("none, plain Catan", "keine, gewöhnliches Catan"),
        },
    ),
    "island-bonus": SettingWords(
        Text("Bonus for a new island", "Bonus für neue Insel"),
        {
            "0": Text("none", "keiner"),
            "1": Text("1 point", "1 Siegpunkt"),
            "2": Text("2 points", "2 Siegpunkte"),
        },
    ),
    "open-lines-count": SettingWords(
        Text("Open ship lines", "Offene Schiffslinien"),
        {
            "on": Text("count for the trade route", "zählen für die Handelsroute"),
            "off": Text("count only with the Lighthouse", "zählen nur mit Leuchtturm"),
        },
    ),
    "shared-sites": SettingWords(
        Text("Wonders on one site", "Weltwunder je Bauplatz"),
        {
            "on": Text("several", "mehrere"),
            "off": Text("only one", "nur eines"),
        },
    ),
    "lighthouse-needs-ship": SettingWords(
        Text("Ship at the Lighthouse", "Schiff am Leuchtturm"),
        {
            "on": Text("needed to build it", "zum Bau nötig"),
            "off": Text("not needed", "nicht nötig"),
        },
    ),
    "lighthouse-shore": SettingWords(
        Text("Lighthouse's far shore", "Zielufer des Leuchtturms"),
        {
            "nearest": Text("the nearest other island", "die nächstgelegene Insel"),
            "island": Text("any other island", "jede andere Insel"),
            "any": Text("any land, even across a bay", "jedes Land, auch über eine Bucht"),
        },
    ),
    "trapped-robber-steals": SettingWords(
        Text("Trapped robber", "Gefangener Räuber"),
        {
            "off": Text("robs nobody", "beraubt niemanden"),
            "others": Text("robs all but the Wall's owner", "verschont nur den Mauerbesitzer"),
            "on": Text("robs anyone at his hex", "beraubt alle an seinem Feld"),
        },
    ),
    "oracle-compares": SettingWords(
        Text("Oracle compares points", "Orakel vergleicht Punkte"),
        {
            "before": Text("without its own 2", "ohne seine eigenen 2"),
            "after": Text("with its own 2", "mit seinen eigenen 2"),
        },
    ),
    "oracle-on-theft": SettingWords(
        Text("Stolen Oracle", "Gestohlenes Orakel"),
        {
            "on": Text("the thief draws cards", "der Dieb zieht Karten"),
            "off": Text("the thief draws nothing", "der Dieb zieht nichts"),
        },
    ),
    "like-for-like": SettingWords(
        Text("Trading wool for wool", "Wolle gegen Wolle tauschen"),
        {
            "off": Text("never", "nie"),
            "on": Text("allowed between players", "untereinander erlaubt"),
        },
    ),
    "road-building": SettingWords(
        Text("Road building card", "Karte Straßenbau"),
        {
            "at-once": Text("both pieces at once", "beide sofort bauen"),
            "turn": Text("any time in that turn", "irgendwann im selben Zug bauen"),
        },
    ),
    "desert-divides": SettingWords(
        Text("Land beyond a desert", "Land hinter einer Wüste"),
        {
            "off": Text("is the same island", "gehört zur selben Insel"),
            "on": Text("earns the island bonus", "bringt den Inselbonus"),
        },
    ),
    "big-box": SettingWords(
        Text("Bank and deck", "Bank und Kartenstapel"),
        {
            "off": Text("by the number of players", "je nach Spielerzahl"),
            "on": Text("always as for 5 or 6", "immer wie zu fünft oder sechst"),
        },
    ),
    "dice": SettingWords(
        Text("Dice", "Würfel"),
        {
            "table": Text("you roll at the table", "ihr würfelt am Tisch"),
            "fair": Text("the program rolls", "das Programm würfelt"),
            "deck": Text("the program draws from 36 rolls", "das Programm zieht aus 36 Würfen"),
        },
    ),
    "route-card": SettingWords(
        Text("Longest trade route", "Längste Handelsroute"),
        {
            "on": Text("worth 2 points", "zählt 2 Siegpunkte"),
            "off": Text("not awarded", "wird nicht vergeben"),
        },
    ),
    "army-card": SettingWords(
        Text("Largest army", "Größte Rittermacht"),
        {
            "on": Text("worth 2 points", "zählt 2 Siegpunkte"),
            "off": Text("not awarded", "wird nicht vergeben"),
        },
    ),
    "starting-settlements": SettingWords(
        Text("Set-up settlements", "Siedlungen zu Beginn"),
        {
            "2": Text("two each", "je zwei"),
            "3": Text("three each", "je drei"),
        },
    ),
    "pirate": SettingWords(
        Text("Pirate", "Seeräuber"),
        {
            "on": Text("in play if there is sea", "spielt mit, wenn es Meer gibt"),
            "off": Text("not in play", "spielt nicht mit"),
        },
    ),
}

# What tables change most often comes first.
SETTING_GROUPS: tuple[tuple[Text, tuple[str, ...]], ...] = (
    (Text("The game", "Das Spiel"), ("target", "wonders", "island-bonus", "dice")),
    (Text("What you enter", "Was ihr eintragt"), ("routes", "hands", "setup")),
    (
        Text("House rules for Catan", "Hausregeln für Catan"),
        ("win", "route-card", "army-card", "big-box", "like-for-like", "road-building"),
    ),
    (
        Text("House rules for Seafarers", "Hausregeln für Seefahrer"),
        ("open-lines-count", "desert-divides", "pirate", "starting-settlements"),
    ),
    (
        Text("House rules for the wonders", "Hausregeln für die Weltwunder"),
        (
            "shared-sites",
            "trapped-robber-steals",
            "lighthouse-shore",
            "lighthouse-needs-ship",
            "oracle-compares",
            "oracle-on-theft",
        ),
    ),
)

_DEFAULT = Text("{meaning} (default)", "{meaning} (Standard)")
_TARGET_RANGE = Text("3 to 99", "3 bis 99")
_TARGET_DEFAULT = Text("15 by default", "standardmäßig 15")


def choices(name: str) -> list[tuple[str, str]]:
    """Each value of a setting with its meaning, the default marked."""
    if name == "target":
        return [(_TARGET_RANGE(), _TARGET_DEFAULT())]
    (default, meaning), *others = [(value, text()) for value, text in SETTINGS[name].values.items()]
    return [(default, _DEFAULT(meaning=meaning)), *others]
