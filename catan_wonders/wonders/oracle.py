"""The Oracle stands in any city and is worth 2. Its builder draws cards from everyone, once."""

from catan_wonders.model.messages import Call, note
from catan_wonders.model.state import State, Step, replace
from catan_wonders.model.wonder import Standing, Wonder
from catan_wonders.rules.score import points


class Oracle(Wonder):
    id = "oracle"
    in_city = True
    points = 2

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        if stolen and not state.settings.oracle_on_theft:
            call.append(note("oracle.silent"))
            return state
        owner = standing.owner
        own = points(state, owner) - (self.points if state.settings.oracle_compares == "before" else 0)
        scores = [(other, points(state, other)) for other in state.players if other != owner]
        dues = tuple((other, 2 if theirs > own else 1) for other, theirs in scores)
        if state.settings.hands:
            dues = tuple((other, min(count, state.hands[other].size)) for other, count in dues)
            state = replace(state, offers=(Step("rob", owner, dues=dues, each=True),))
        call.append(note("oracle.draws", player=owner, dues=dues))
        call.append(note("oracle.compared", scores=[(owner, own), *scores]))
        return replace(state, last_oracle=dues)


WONDER = Oracle()
