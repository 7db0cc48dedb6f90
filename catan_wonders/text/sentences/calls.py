"""What the table is told after an entry."""

from catan_wonders.text.sentences.sentence import Sentence

CALLS = {
    "setup.over": Sentence(
        "turns.setup",
        "The set-up is done: {player} rolls first.",
        "Die Gründungsphase ist vorbei: {player} würfelt zuerst.",
    ),
    "turn.passed": Sentence("turns.order", "The dice pass to {player}.", "Die Würfel gehen an {player}."),
    "step.dropped": Sentence(
        "table.forcing", "Skipped: {stepper} was to {step}.", "Übersprungen: {stepper} sollte {step}."
    ),
    "settlement.built": Sentence(
        "building.settlement",
        "{player} builds a settlement at {place}.",
        "{player} baut eine Siedlung bei {place_dative}.",
    ),
    "city.built": Sentence(
        "building.city", "{player} builds a city at {place}.", "{player} baut eine Stadt bei {place_dative}."
    ),
    "road.built": Sentence("building.routes", "{player} builds a road.", "{player} baut eine Straße."),
    "ship.built": Sentence("building.routes", "{player} builds a ship.", "{player} baut ein Schiff."),
    "sail.done": Sentence("building.sail", "{player} moves a ship.", "{player} versetzt ein Schiff."),
    "island.bonus": Sentence(
        "seafarers.islands",
        "{player} has reached new land and gets {n_points} more.",
        "{player} hat Neuland erreicht und bekommt {n_points} extra.",
    ),
    "fog.reached": Sentence(
        "seafarers.fog",
        "{player} has reached the fog: turn the hex over.",
        "{player} erreicht den Nebel und deckt das Feld auf.",
    ),
    "fog.revealed": Sentence("seafarers.fog", "The fog lifts: {place}.", "Unter dem Nebel liegt {place}."),
    "income.cards": Sentence("turns.setup", "{player} takes {cards}.", "{player} nimmt {cards}."),
    "income.gold": Sentence(
        "production.yield", "{player} takes {n_choices} for the gold.", "{player} nimmt {n_choices} für das Gold."
    ),
    "route.longest": Sentence(
        "routes.longest",
        "{player} takes the longest trade route (length {n}).",
        "{player} erhält die Längste Handelsroute (Länge {n}).",
    ),
    "route.declared": Sentence(
        "routes.longest", "{player} holds the longest trade route.", "{player} hat die Längste Handelsroute."
    ),
    "route.nobody": Sentence(
        "routes.longest", "Nobody holds the longest trade route.", "Niemand hat die Längste Handelsroute."
    ),
    "army.largest": Sentence(
        "development.army",
        "{player} takes the largest army, with {n} knights.",
        "{player} erhält mit {n} Rittern die Größte Rittermacht.",
    ),
    "army.nobody": Sentence(
        "development.army", "Nobody holds the largest army.", "Niemand hat die Größte Rittermacht."
    ),
    "roll.blocked": Sentence("production.yield", "the robber keeps {harvest}", "der Räuber blockiert {harvest}"),
    "roll.shielded": Sentence(
        "wall.traps", "{n} despite the robber, thanks to {wonder}", "{n} trotz Räuber, durch {wonder_object}"
    ),
    "roll.extra": Sentence("{wonder}.effect", "{n} from {wonder}", "{n} durch {wonder_object}"),
    "roll.choice": Sentence("{wonder}.effect", "{n_choices} from {wonder}", "{n_choices} durch {wonder_object}"),
    "roll.short": Sentence(
        "production.bank", "the bank cannot pay {harvest}", "die Bank kann {harvest} nicht auszahlen"
    ),
    "roll.uncertain": Sentence(
        "table.unseen",
        "check the bank: it has {least} to {most} {resource}",
        "Bank prüfen: Sie hat {least} bis {most} {resource}",
    ),
    "seven.uncounted": Sentence(
        "seven.discard",
        "Everyone over seven cards discards half to the bank.",
        "Wer mehr als sieben Karten hat, wirft die Hälfte an die Bank ab.",
    ),
    "seven.bank": Sentence(
        "seven.discard",
        "Over seven cards: {players}. Each discards half to the bank.",
        "Mehr als sieben Karten: {players}. Die Hälfte der Handkarten geht an die Bank.",
    ),
    "seven.nobody": Sentence("seven.discard", "Nobody is over seven cards.", "Niemand hat mehr als sieben Karten."),
    "discard.bank": Sentence(
        "seven.discard", "{player} discards {cards} to the bank.", "{player} wirft {cards} an die Bank ab."
    ),
    "take.bank": Sentence(
        "production.yield", "{player} takes {cards} from the bank.", "{player} nimmt {cards} von der Bank."
    ),
    "robber.moved": Sentence("seven.robber", "The robber goes to {place}.", "Der Räuber zieht auf {place_accusative}."),
    "robber.nowhere": Sentence("seven.robber", "The robber has nowhere to go.", "Der Räuber kann nirgendwo hin."),
    "pirate.moved": Sentence(
        "seven.pirate", "The pirate goes to {place}.", "Der Seeräuber zieht auf {place_accusative}."
    ),
    "pirate.off": Sentence(
        "seven.frame",
        "The pirate goes onto the frame, where he robs nobody.",
        "Der Seeräuber zieht auf den Rahmen und beraubt dort niemanden.",
    ),
    "rob.among": Sentence(
        "seven.robber", "{player} draws a card from {either}.", "{player} zieht eine Karte bei {either}."
    ),
    "rob.any_ship": Sentence(
        "seven.pirate",
        "{player} draws a card from a player with a ship there.",
        "{player} zieht eine Karte bei jemandem, der dort ein Schiff hat.",
    ),
    "rob.nobody": Sentence("seven.robber", "Nobody there can be robbed.", "Dort kann niemand beraubt werden."),
    "rob.empty": Sentence("seven.robber", "Nobody there has a card to draw.", "Dort hat niemand eine Karte."),
    "rob.done": Sentence(
        "seven.robber", "{player} has drawn {n_cards} from {other}.", "{player} hat {n_cards} bei {other} gezogen."
    ),
    "trade.bank": Sentence(
        "trade.bank", "{player} gives the bank {cards} for {gets}.", "{player} gibt der Bank {cards} für {gets}."
    ),
    "trade.players": Sentence(
        "trade.players", "{player} gives {other} {cards} for {gets}.", "{player} gibt {other} {cards} für {gets}."
    ),
    "trade.wonder": Sentence(
        "colossus.lots", "That rate comes from {wonder}.", "Dieser Tausch ist durch {wonder_object} möglich."
    ),
    "card.bought": Sentence(
        "development.deck", "{player} buys a development card.", "{player} kauft eine Entwicklungskarte."
    ),
    "knight.played": Sentence(
        "development.army",
        "{player} plays a knight ({n} face up).",
        "{player} spielt einen Ritter und hat jetzt {n} offen liegen.",
    ),
    "roads.played": Sentence(
        "development.roads",
        "{player} plays road building: two roads or ships are free.",
        "{player} spielt Straßenbau: Zwei Straßen oder Schiffe sind kostenlos.",
    ),
    "roads.forfeited": Sentence(
        "development.roads",
        "{player} did not place both free pieces of road building at once, so the rest is lost.",
        "{player} hat den Straßenbau nicht sofort ganz genutzt; der Rest verfällt.",
    ),
    "plenty.played": Sentence(
        "development.effects",
        "{player} plays year of plenty and gets two cards from the bank.",
        "{player} spielt Erfindung und bekommt zwei Karten von der Bank.",
    ),
    "monopoly.played": Sentence(
        "development.effects",
        "Monopoly: everyone gives {player} all their {resource}.",
        "Monopol auf {resource}: Alle geben diesen Rohstoff an {player} ab.",
    ),
    "monopoly.played_unnamed": Sentence(
        "development.effects",
        "Monopoly: everyone gives {player} all of the named resource.",
        "Monopol: Alle geben {player} den genannten Rohstoff.",
    ),
    "monopoly.given": Sentence("development.effects", "{other} gives {cards}.", "{other} gibt {cards}."),
    "point.shown": Sentence(
        "development.limit", "{player} shows a victory point card.", "{player} zeigt eine Siegpunktkarte."
    ),
    "points.given": Sentence(
        "seafarers.other", "Points for {player}: {amount:+d}{why}.", "Siegpunkte für {player}: {amount:+d}{why}."
    ),
    "hands.uncounted": Sentence(
        "table.hands",
        "That is noted, but cards are not being counted.",
        "Das ist notiert, aber Handkarten werden nicht gezählt.",
    ),
    "hand.set": Sentence("table.hands", "{player} holds {n_cards}.", "{player} hat {n_cards}."),
    "hand.too_many": Sentence(
        "production.bank",
        "Together the players now hold more {resource} than the game has. Check the other hands.",
        "Zusammen haben jetzt alle mehr {resource}, als es im Spiel gibt. Prüfe die Handkarten der anderen.",
    ),
    "set.done": Sentence(
        "settings.change", "The setting has changed. {setting}.", "Die Einstellung ist geändert. {setting}."
    ),
    "match.begun": Sentence(
        "table.matching",
        "Matching the table: until the next roll, anyone places pieces for free.",
        "Abgleich mit dem Tisch: Bis zum nächsten Wurf setzen alle ihre Figuren kostenlos.",
    ),
    "remove.done": Sentence("table.matching", "Removed: {piece} at {place}.", "Entfernt: {piece} bei {place_dative}."),
    "remove.wonder": Sentence("table.matching", "Removed: {wonder}.", "Entfernt: {wonder}."),
    "remove.stranded": Sentence(
        "wonders.site", "There is no longer a city for {wonder}.", "Für {wonder_object} gibt es jetzt keine Stadt mehr."
    ),
    "knights.set": Sentence(
        "table.matching", "Face-up knights of {player}: {n}.", "Ausgespielte Ritter von {player}: {n}."
    ),
    "game.won": Sentence("wonders.target", "{player} wins with {n} points!", "{player} gewinnt mit {n} Siegpunkten!"),
    "game.declared": Sentence(
        "table.finish", "The table ends the game: {player} wins!", "Ihr beendet das Spiel: {player} gewinnt!"
    ),
    "game.drawn": Sentence(
        "table.finish", "The table ends the game without a winner.", "Ihr beendet das Spiel ohne Sieger."
    ),
}
