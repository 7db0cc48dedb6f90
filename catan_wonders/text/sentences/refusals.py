"""Why an entry is refused."""

from catan_wonders.text.sentences.sentence import Sentence

REFUSALS = {
    "game.over": Sentence(
        "wonders.target", "The game is over: {player} has won.", "Das Spiel ist aus: {player} hat gewonnen."
    ),
    "game.ended": Sentence(
        "table.finish", "The game was ended without a winner.", "Das Spiel wurde ohne Sieger beendet."
    ),
    "turn.setup": Sentence(
        "turns.setup",
        "The set-up is not over: {player} places a settlement next.",
        "Die Gründungsphase läuft noch: {player} setzt die nächste Siedlung.",
    ),
    "turn.roller": Sentence(
        "turns.order", "{other} rolls next, not {player}.", "Als Nächstes würfelt {other}, nicht {player}."
    ),
    "turn.other": Sentence("turns.order", "{other} is on turn, not {player}.", "{other} ist am Zug, nicht {player}."),
    "turn.unrolled": Sentence("turns.order", "{player} has to roll first.", "{player} muss zuerst würfeln."),
    "turn.matching": Sentence(
        "table.matching",
        "There are no turns while matching the table; anyone may roll.",
        "Beim Abgleich ist niemand am Zug. Es geht weiter, sobald jemand würfelt.",
    ),
    "step.owed": Sentence("turns.owed", "Still owed: {steps}.", "Noch offen: {steps}."),
    "step.others": Sentence(
        "turns.owed",
        "It is for {stepper} to {step}, not for {player}.",
        "Jetzt darf nur {stepper} {step}, nicht {player}.",
    ),
    "step.not_due": Sentence(
        "turns.owed",
        "There is no reason now for {stepper} to {step}.",
        "Für {stepper} steht der Schritt „{step}“ gerade nicht an.",
    ),
    "site.taken": Sentence(
        "building.settlement", "{other} has already built at {place}.", "Bei {place_dative} hat {other} schon gebaut."
    ),
    "settlement.no_land": Sentence(
        "building.settlement", "A settlement needs a corner on land.", "Eine Siedlung braucht eine Kreuzung an Land."
    ),
    "settlement.too_close": Sentence(
        "building.settlement",
        "Too close: {other} has built one edge away, at {place}.",
        "Abstandsregel: {other} hat direkt daneben gebaut, bei {place_dative}.",
    ),
    "settlement.unconnected": Sentence(
        "building.settlement",
        "No road or ship of {player} reaches this corner.",
        "Keine Straße und kein Schiff von {player} führt zu dieser Kreuzung.",
    ),
    "city.no_settlement": Sentence(
        "building.city", "{player} has no settlement at {place}.", "{player} hat bei {place_dative} keine Siedlung."
    ),
    "city.on_settlement": Sentence(
        "building.city",
        "The settlement at {place} belongs to {other}.",
        "Die Siedlung bei {place_dative} gehört {other}.",
    ),
    "city.on_city": Sentence(
        "building.city", "{other} already has a city at {place}.", "{other} hat bei {place_dative} schon eine Stadt."
    ),
    "supply.settlement": Sentence(
        "building.pieces",
        "{player} has no settlement left; a city would free one.",
        "{player} hat keine Siedlung mehr im Vorrat. Der Bau einer Stadt würde eine frei machen.",
    ),
    "supply.city": Sentence(
        "building.pieces", "{player} has no city left.", "{player} hat keine Stadt mehr im Vorrat."
    ),
    "supply.road": Sentence(
        "building.pieces", "{player} has no road left.", "{player} hat keine Straße mehr im Vorrat."
    ),
    "supply.ship": Sentence(
        "building.pieces",
        "{player} has too few ships left ({n}).",
        "{player} hat nicht genug Schiffe im Vorrat (noch {n}).",
    ),
    "road.no_land": Sentence(
        "building.routes", "A road needs land on one side.", "Eine Straße braucht Land auf einer Seite."
    ),
    "ship.no_sea": Sentence(
        "building.routes", "A ship needs sea on one side.", "Ein Schiff braucht Meer auf einer Seite."
    ),
    "ship.pirate": Sentence(
        "seven.pirate",
        "No ship may be put beside the pirate.",
        "Am Feld des Seeräubers darf kein Schiff eingesetzt werden.",
    ),
    "road.unconnected": Sentence(
        "building.routes",
        "The road joins no road and no building of {player}.",
        "Die Straße schließt an keine Straße und kein Gebäude von {player} an.",
    ),
    "ship.unconnected": Sentence(
        "building.routes",
        "The ship joins no ship and no building of {player}.",
        "Das Schiff schließt an kein Schiff und kein Gebäude von {player} an.",
    ),
    "link.blocked": Sentence(
        "building.routes", "A building of {other} is in the way.", "Ein Gebäude von {other} steht im Weg."
    ),
    "link.setup": Sentence(
        "turns.setup",
        "The road or ship must touch the settlement just placed, at {place}.",
        "Die Straße oder das Schiff muss an die eben gesetzte Siedlung bei {place_dative} anschließen.",
    ),
    "link.needs_edge": Sentence(
        "table.routes",
        "Roads and ships are being entered, so name the edge, such as C2.ne.",
        "Straßen und Schiffe werden eingetragen: Nenne die Kante, etwa C2.ne.",
    ),
    "sail.no_ship": Sentence(
        "building.sail", "{player} has no ship on {place}.", "{player} hat auf {place_dative} kein Schiff."
    ),
    "sail.not_end": Sentence(
        "building.ends",
        "This ship is not at an open end of its line, so it cannot be moved.",
        "Dieses Schiff liegt nicht an einem offenen Ende seiner Linie und darf deshalb nicht versetzt werden.",
    ),
    "sail.pirate": Sentence("seven.pirate", "The pirate holds this ship.", "Der Seeräuber hält dieses Schiff fest."),
    "sail.new": Sentence(
        "building.sail", "This ship was built this turn.", "Dieses Schiff wurde in diesem Zug gebaut."
    ),
    "sail.once": Sentence(
        "building.sail",
        "{player} has moved a ship this turn already.",
        "{player} hat in diesem Zug schon ein Schiff versetzt.",
    ),
    "sail.same": Sentence("building.sail", "The ship lies there already.", "Das Schiff liegt schon dort."),
    "fog.none": Sentence("seafarers.fog", "There is no fog on {place}.", "Auf {place_dative} liegt kein Nebel."),
    "fog.unreached": Sentence(
        "seafarers.fog",
        "No road or ship of {player} reaches this hex.",
        "Keine Straße und kein Schiff von {player} erreicht dieses Feld.",
    ),
    "hand.lacks": Sentence("building.prices", "{player} is short of {cards}.", "{player} braucht dafür noch {cards}."),
    "hand.cannot": Sentence(
        "table.unseen",
        "{player} holds {n_cards} and cannot have {cards}.",
        "{player} hat {n_cards} und kann damit nicht {cards} abgeben.",
    ),
    "bank.short": Sentence(
        "production.bank", "The bank has only {n} {resource}.", "Die Bank hat nur noch {n} {resource}."
    ),
    "bank.unseen": Sentence(
        "table.unseen",
        "Cards from the bank and trades with it are open: name the cards.",
        "Mit der Bank wird offen gehandelt: Nenne die Karten.",
    ),
    "discard.count": Sentence(
        "seven.discard",
        "{player} has to discard {n_cards}, not {given}.",
        "{player} muss {n_cards} abwerfen, nicht {given}.",
    ),
    "take.count": Sentence(
        "production.yield",
        "{player} takes {n_cards} now, not {given}.",
        "{player} nimmt jetzt {n_cards}, nicht {given}.",
    ),
    "take.not_in_pool": Sentence(
        "pyramids.others",
        "That is not among the discards: {cards}.",
        "Das liegt nicht bei den abgeworfenen Karten: {cards}.",
    ),
    "robber.not_land": Sentence(
        "seven.robber",
        "The robber needs a land hex, not {place}.",
        "Der Räuber darf nur auf ein Landfeld, nicht auf {place_accusative}.",
    ),
    "robber.same": Sentence(
        "seven.robber", "The robber has to move to another hex.", "Der Räuber muss auf ein anderes Feld."
    ),
    "robber.trapped": Sentence(
        "wall.traps",
        "The Great Wall has trapped the robber: he cannot be moved.",
        "Die Chinesische Mauer hält den Räuber gefangen: Er bleibt stehen.",
    ),
    "robber.barred": Sentence(
        "wall.bars",
        "The Great Wall keeps the robber off {place}.",
        "Die Chinesische Mauer hält den Räuber von {place_dative} fern.",
    ),
    "pirate.not_sea": Sentence(
        "seven.pirate",
        "The pirate needs a sea hex, not {place}.",
        "Der Seeräuber darf nur auf ein Meerfeld, nicht auf {place_accusative}.",
    ),
    "pirate.none": Sentence("seven.pirate", "This game has no pirate.", "In diesem Spiel gibt es keinen Seeräuber."),
    "feature.absent": Sentence(
        "seafarers.other",
        "That entry belongs to “{feature}”, which this board does not have.",
        "Dieser Eintrag gehört zu „{feature}“. Das gibt es auf diesem Spielplan nicht.",
    ),
    "pirate.same": Sentence(
        "seven.pirate", "The pirate has to move to another hex.", "Der Seeräuber muss auf ein anderes Feld."
    ),
    "pirate.already_off": Sentence(
        "seven.frame",
        "The pirate is not on the board, so he cannot be moved onto the frame.",
        "Der Seeräuber steht nicht auf dem Spielplan und kann deshalb nicht auf den Rahmen ziehen.",
    ),
    "rob.not_victim": Sentence(
        "seven.robber",
        "{other} cannot be robbed now; {either} can.",
        "Bei {other} darf jetzt nicht gezogen werden, nur bei {either}.",
    ),
    "rob.no_victim": Sentence(
        "seven.robber", "{other} cannot be robbed now.", "Bei {other} darf jetzt nicht gezogen werden."
    ),
    "rob.no_cards": Sentence("seven.robber", "{other} has no cards.", "{other} hat keine Karten."),
    "rob.count": Sentence(
        "seven.robber",
        "Name the cards drawn from {other}: at most {n}.",
        "Nenne die Karten, die bei {other} gezogen wurden: höchstens {n}.",
    ),
    "trade.one_way": Sentence(
        "trade.players",
        "A trade needs at least one card each way.",
        "Ein Handel braucht mindestens eine Karte in jede Richtung.",
    ),
    "trade.self": Sentence("trade.players", "A trade needs another player.", "Zum Handeln gehören zwei."),
    "trade.same": Sentence(
        "trade.bank",
        "At the usual rates, the bank does not give a resource that it gets in the same trade.",
        "Zu den üblichen Kursen gibt die Bank keinen Rohstoff heraus, den sie im selben Tausch bekommt.",
    ),
    "trade.like_for_like": Sentence(
        "trade.like-for-like",
        "Both sides give {resource}. No resource may be on both sides of a trade.",
        "Beide Seiten geben {resource}. Derselbe Rohstoff darf nicht auf beiden Seiten eines Handels stehen.",
    ),
    "trade.rate": Sentence(
        "trade.bank",
        "The bank does not give {n_cards} for {cards}. The rates of {player}: {rates}.",
        "Die Bank tauscht {cards} nicht gegen {n_cards}. Die Kurse von {player}: {rates}.",
    ),
    "deck.empty": Sentence(
        "development.deck", "The deck of development cards is empty.", "Der Stapel der Entwicklungskarten ist leer."
    ),
    "card.second": Sentence(
        "development.limit",
        "{player} has played a development card this turn already.",
        "{player} hat in diesem Zug schon eine Entwicklungskarte gespielt.",
    ),
    "card.too_few": Sentence(
        "development.limit",
        "{player} holds too few development cards: {n}, and this takes {needed}.",
        "{player} hat zu wenige Entwicklungskarten auf der Hand: {n} statt {needed}.",
    ),
    "card.new": Sentence(
        "development.limit",
        "{player} cannot play a card that was bought this turn.",
        "{player} darf keine Karte spielen, die in diesem Zug gekauft wurde.",
    ),
    "card.all_out": Sentence(
        "development.deck",
        "The game does not have that many “{card}” cards.",
        "So viele Karten „{card}“ gibt es im Spiel nicht.",
    ),
    "plenty.count": Sentence(
        "development.effects", "Year of plenty gives two cards.", "Die Erfindung bringt zwei Karten."
    ),
    "monopoly.needs_resource": Sentence(
        "development.effects", "Name the resource of the monopoly.", "Nenne den Rohstoff, für den das Monopol gilt."
    ),
    "monopoly.self": Sentence(
        "development.effects",
        "{player} gives nothing to their own monopoly.",
        "{player} gibt beim eigenen Monopol nichts ab.",
    ),
    "monopoly.uncertain": Sentence(
        "table.unseen",
        "Say how much {resource} {other} gives: it may be {least} to {most}.",
        "Gib an, wie viel {resource} {other} abgibt: möglich sind {least} bis {most}.",
    ),
    "monopoly.amount": Sentence("table.unseen", "{other} holds {span} {resource}.", "{other} hat {span} {resource}."),
    "route.counted": Sentence(
        "routes.longest",
        "Roads and ships are being entered, so the longest route follows from the board.",
        "Straßen und Schiffe werden eingetragen; die Längste Handelsroute ergibt sich daraus.",
    ),
    "route.no_card": Sentence(
        "routes.card",
        "The longest trade route is not awarded in this game.",
        "In diesem Spiel wird die Längste Handelsroute nicht vergeben.",
    ),
    "set.box_late": Sentence(
        "six.big-box",
        "The size of the bank and the deck can be changed only before the first piece is placed.",
        "Die Größe von Bank und Kartenstapel lässt sich nur ändern, solange der Spielplan leer ist.",
    ),
    "set.settlements_late": Sentence(
        "turns.third",
        "The number of set-up settlements can be changed only before the first piece is placed.",
        "Die Zahl der Siedlungen zu Beginn lässt sich nur ändern, solange der Spielplan leer ist.",
    ),
    "set.hands_late": Sentence(
        "table.hands",
        "Hands can be switched on only before the first piece, or while matching the table.",
        "Das Zählen der Handkarten lässt sich nur auf dem leeren Spielplan oder beim Abgleich einschalten.",
    ),
    "set.routes_late": Sentence(
        "table.routes",
        "Routes can be switched on only before the first piece, or while matching the table.",
        "Das Eintragen von Straßen und Schiffen lässt sich nur auf dem leeren Spielplan oder beim Abgleich "
        "einschalten.",
    ),
    "match.needed": Sentence(
        "table.matching",
        "This is for matching the table: start that first.",
        "Das geht nur beim Abgleich mit dem Tisch: Beginne zuerst den Abgleich.",
    ),
    "remove.nothing": Sentence(
        "table.matching",
        "There is no such piece ({piece}) at {place}.",
        "Bei {place_dative} steht keine solche Figur ({piece}).",
    ),
}
