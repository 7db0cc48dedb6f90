"""The rules behind a call or a refusal, and whether a wonder may stand somewhere."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from catan_wonders.board.places import Corner, Hex, Place
from catan_wonders.model.messages import Note
from catan_wonders.model.settings import CHOICES
from catan_wonders.model.state import State
from catan_wonders.play import call
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.flows.settings import FROM_NOW
from catan_wonders.play.questions import Question
from catan_wonders.rules import erecting
from catan_wonders.text import standing, terms
from catan_wonders.text import view as say
from catan_wonders.text.rulebook import RULES, SETTINGS, SOURCES, Rule
from catan_wonders.text.sentences import rules_behind
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS

_FEW_VALUES = 3


class SettingChange(NamedTuple):
    value: str
    when: str
    draft: Draft


class Reason(NamedTuple):
    source: str  # "scenario", "official", "ruling" or "product"
    source_name: str
    text: str
    setting: str | None = None
    setting_is: str = ""
    changes: tuple[SettingChange, ...] = ()  # empty for a setting with many values


class Verdict(NamedTuple):
    is_legal: bool
    text: str
    reasons: list[Reason]


def why_call(game: Game, end: int | None = None) -> list[Reason]:
    """About the last entry, then the others of this turn."""
    end = len(game.rows) if end is None else end
    state = game.state_before(end)
    rules = {index: _with_kin(rules_behind(call.notes_of(game, index))) for index, _ in call.since_roll(game, end)}
    decided_at = {rule.setting: index for index, own in rules.items() for rule in own}
    found = [rule for own in rules.values() for rule in own]
    if state.last_roll and state.last_roll.number != 7:
        found.append(RULES["production.yield"])
    return _reasons(state, found, decided_at)


def why_refused(state: State, notes: Sequence[Note]) -> list[Reason]:
    """`notes` are a refusal's `rules`."""
    return _reasons(state, _with_kin(rules_behind(notes)), {})


def _with_kin(rules: list[Rule]) -> list[Rule]:
    """With the rulings on the same wonder that a setting changes."""
    topics = {rule.id.partition(".")[0] for rule in rules} & set(WONDERS)
    return [*rules, *(rule for rule in RULES.values() if rule.setting and rule.id.partition(".")[0] in topics)]


def _reasons(state: State, rules: list[Rule], decided_at: Mapping[str | None, int]) -> list[Reason]:
    found = []
    for rule in dict.fromkeys(rules):
        reason = Reason(rule.source, SOURCES[rule.source](), rule.text())
        if name := rule.setting:
            value = terms.setting_value(name, state.settings.value(name))
            setting_is = say.SETTING_IS(label=SETTINGS[name].label(), value=value)
            changes = _changes(state, name, decided_at.get(name))
            reason = reason._replace(setting=name, setting_is=setting_is, changes=changes)
        found.append(reason)
    return found


def _changes(state: State, name: str, row: int | None) -> tuple[SettingChange, ...]:
    values = [value for value in CHOICES[name] if value != state.settings.value(name)]
    changes = []
    for value in values if len(values) <= _FEW_VALUES else ():
        label, answers = terms.setting_value(name, value), ((name, value),)
        changes.append(SettingChange(label, say.FROM_NOW(), Draft("settings", answers=(*answers, FROM_NOW))))
        if row is not None:
            changes.append(
                SettingChange(label, say.FROM_THEN(), Draft("settings", answers=answers, cursor=Cursor(row)))
            )
    return tuple(changes)


def legal_sites(state: State, player: int, wonder: str) -> list[Hex | Corner]:
    return erecting.sites(state, player, WONDERS[wonder])


def may_it_stand(inquiry: Question, place: Place | None) -> Verdict:
    """It builds nothing. Without a place, the verdict lists the player's sites."""
    state, player, wonder = inquiry.state, inquiry.player, WONDERS[inquiry.draft.given("wonder")[-1]]
    assert player is not None
    if isinstance(place, Hex | Corner):
        faults = list(erecting.site_faults(state, player, wonder, place))
        text = standing.verdict(state, player, wonder, place)
    else:
        faults, text = [], standing.sites_line(state, player, wonder)
    rules = _with_kin([*rules_behind(fault.note for fault in faults), RULES[f"{wonder.id}.site"]])
    return Verdict(not faults, text, _reasons(state, rules, {}))
