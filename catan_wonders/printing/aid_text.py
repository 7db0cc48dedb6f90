"""What the player aid says under a table's house rules, as reportlab's markup."""

from collections.abc import Iterable
from xml.sax.saxutils import escape

from catan_wonders import wonders
from catan_wonders.board.layout import Board
from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.printing import words
from catan_wonders.printing.page import bold
from catan_wonders.printing.pictures import PICTURES
from catan_wonders.scenarios import has_robber
from catan_wonders.text import terms
from catan_wonders.text.rulebook import RULES, SETTINGS, SOURCES, WONDERS, Rule, find_topic, words_of

RULING = "#1b4f9c"
_HOUSE_RULE = "#a3231b"

# What a player needs during a game; the finer points stay in the rulebook.
ANY_WONDER = ("wonders.once", "wonders.robber", "wonders.suspend")
THEFT = ("theft.steal", "theft.destroy", "theft.deck", "theft.knights")
PLAIN_CATAN = {
    "building": ("building.settlement", "building.city", "building.routes", "building.sail", "building.closed"),
    "seven": ("seven.discard", "seven.robber", "seven.pirate"),
    "trade": ("trade.bank",),
    "development": ("development.limit", "development.effects", "development.army"),
    "routes": ("routes.longest",),
}
# These rules name no setting, but hold only while their card or figure is in play.
_NEEDS = {"seven.pirate": "pirate", "development.army": "army-card", "routes.longest": "route-card"}
_ABOUT_THE_FIGURES = ("wonders.robber", "wonders.suspend", "pyramids.asleep", "seven.robber", "seven.pirate")
_NO_RULES_OF_PLAY = ("routes", "hands", "setup", "dice")  # they say how a game is entered


def changed(settings: Settings) -> list[str]:
    return [name for name in CHOICES if settings.value(name) != Settings().value(name)]


def house_rules(settings: Settings) -> dict[str, str]:
    """Each changed rule of play, as its setting's label and value."""
    return {
        name: f"{SETTINGS[name].label()}: {terms.setting_value(name, settings.value(name))}"
        for name in changed(settings)
        if name not in _NO_RULES_OF_PLAY
    }


def wonder(id: str, settings: Settings, board: Board) -> str:
    about = WONDERS[id]
    head = f"{bold(about.name(), PICTURES[id].frame)} · {terms.POINTS(wonders.WONDERS[id].points)}"
    rules = _rules(about.on_aid, settings, board)
    rules += [
        _marked(words.HOUSE_RULE(), rule.text(), _HOUSE_RULE) for rule in about.house_rules_under(settings).values()
    ]
    if changed_effect := [feature.wonders[id]() for feature in words_of(board) if id in feature.wonders]:
        rules = [escape(effect) for effect in changed_effect]
    return f"{head}<br/>{bold(words.SITE() + ':')} {escape(about.site_under(settings)())}<br/>{' '.join(rules)}"


def columns(settings: Settings, players: int, board: Board) -> tuple[str, str]:
    """The general rules, left and right."""
    target = escape(words.TARGET(n=settings.target))
    if settings.wonders:
        when = [escape(words.FIVE_OR_SIX())] if players > 4 else _rules(["wonders.when"], settings, board)
        general = _list(find_topic("wonders").title(), [target, *_rules(ANY_WONDER, settings, board), *when])
        return general, _list(find_topic("theft").title(), _rules(THEFT, settings, board))
    lists = [_list(find_topic(topic).title(), _rules(ids, settings, board)) for topic, ids in PLAIN_CATAN.items()]
    lists.append(_list(words.WINNING(), [target]))
    return "<br/><br/>".join(lists[:2]), "<br/><br/>".join(filter(None, lists[2:]))


def features(board: Board, settings: Settings) -> list[str]:
    """What a player needs of each feature of the board during a game."""
    rules = {about.name(): _rules(about.on_aid, settings, board) for about in words_of(board)}
    return [f"{bold(name + ':')} {' '.join(said)}" for name, said in rules.items() if said]


def features_in_full(board: Board, settings: Settings) -> list[str]:
    """For a page of their own: all their rules but those on how a game is entered."""
    return [
        _list(about.name(), _rules((rule.id for rule in about.rules if rule.source != "product"), settings, board))
        for about in words_of(board)
    ]


def other_house_rules(settings: Settings) -> str:
    """Those that the rest of the aid does not state."""
    stated = {"target", "wonders"} | {name for about in WONDERS.values() for name in about.house_rules_under(settings)}
    others = [said for name, said in house_rules(settings).items() if name not in stated]
    return _marked(words.HOUSE_RULES(), " · ".join(others), _HOUSE_RULE) if others else ""


def _list(title: str, items: list[str]) -> str:
    return "<br/>• ".join([bold(title), *items]) if items else ""


def _rules(ids: Iterable[str], settings: Settings, board: Board) -> list[str]:
    """The rulebook states the defaults, so a rule whose setting was changed is left out."""
    overruled = changed(settings)
    in_play = (id for id in ids if has_robber(board) or id not in _ABOUT_THE_FIGURES)
    return [_rule(RULES[id]) for id in in_play if _NEEDS.get(id, RULES[id].setting) not in overruled]


def _rule(rule: Rule) -> str:
    return _marked(SOURCES["ruling"](), rule.text(), RULING) if rule.source == "ruling" else escape(rule.text())


def _marked(label: str, text: str, colour: str) -> str:
    return f'<font color="{colour}"><b>{label}:</b> {escape(text)}</font>'
