"""The rules of Catan and Seafarers, as far as the referee checks them."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import Topic, official, product

_TURNS = Topic(
    "turns",
    Text("Set-up and turns", "Gründung und Spielzüge"),
    (
        official(
            "turns.setup",
            "In the set-up everyone places a settlement with a road or ship next to it, then does so again in reverse "
            "order. Your second settlement earns you a card from each hex around it; for gold you choose the card.",
            "In der Gründungsphase setzen alle eine Siedlung mit einer Straße oder einem Schiff daran, dann noch "
            "einmal in umgekehrter Reihenfolge. Deine zweite Siedlung bringt dir eine Karte von jedem Feld ringsum; "
            "beim Goldfluss wählst du sie aus.",
            setting="setup",
        ),
        official(
            "turns.third",
            "Some scenarios add a third round to the set-up, from the first player to the last. Then only your third "
            "settlement earns you cards.",
            "In manchen Szenarien hat die Gründungsphase eine dritte Runde, wieder in Spielreihenfolge. Dann bringt "
            "dir erst deine dritte Siedlung Karten.",
            setting="starting-settlements",
        ),
        official(
            "turns.order",
            "In your turn you roll once, then trade and build, then hand on the dice. Only a development card may "
            "come before the roll.",
            "In deinem Zug würfelst du einmal, dann handelst und baust du, dann gibst du die Würfel weiter. Vor dem "
            "Wurf darfst du nur eine Entwicklungskarte spielen.",
        ),
        product(
            "turns.end",
            "You need not enter the end of a turn. After a roll, the next roll starts the next player's turn, and so "
            "does a card played in their name.",
            "Das Ende eines Zuges musst du nicht eintragen. Der nächste Zug beginnt von selbst, sobald wieder "
            "gewürfelt wird oder die nächste Person eine Karte spielt.",
        ),
        product(
            "turns.owed",
            "Play goes on only when all that is due is done, in this order: saying who is over seven cards, "
            "discarding, choosing cards, the set-up road, moving the robber, robbing. A step can be skipped (`skip`).",
            "Weiter geht es erst, wenn alles Fällige erledigt ist, in dieser Reihenfolge: sagen, wer mehr als sieben "
            "Karten hat, abwerfen, Karten wählen, die Straße der Gründungsphase setzen, den Räuber versetzen, eine "
            "Karte ziehen. Ein Schritt lässt sich auch überspringen (`skip`).",
        ),
    ),
)

_BUILDING = Topic(
    "building",
    Text("Building", "Bauen"),
    (
        official(
            "building.prices",
            "A road takes wood and brick, a ship wood and wool. A settlement takes wood, brick, wool and grain, a "
            "city 2 grain and 3 ore. A development card takes wool, grain and ore.",
            "Eine Straße kostet Holz und Lehm, ein Schiff Holz und Wolle. Eine Siedlung kostet Holz, Lehm, Wolle und "
            "Getreide, eine Stadt 2 Getreide und 3 Erz. Eine Entwicklungskarte kostet Wolle, Getreide und Erz.",
        ),
        official(
            "building.pieces",
            "Your supply is 15 roads, 15 ships, 5 settlements and 4 cities.",
            "Dein Vorrat umfasst 15 Straßen, 15 Schiffe, 5 Siedlungen und 4 Städte.",
        ),
        official(
            "building.settlement",
            "A settlement needs a free corner on land that one of your roads or ships reaches. All neighbouring "
            "corners must be empty.",
            "Eine Siedlung braucht eine freie Kreuzung an Land, zu der eine Straße oder ein Schiff von dir führt. "
            "Alle Nachbarkreuzungen müssen leer sein.",
        ),
        official(
            "building.city",
            "A city replaces one of your settlements, which returns to your supply.",
            "Eine Stadt ersetzt eine deiner Siedlungen; diese kommt zurück in deinen Vorrat.",
        ),
        official(
            "building.routes",
            "Each edge has room for one piece: a road if it borders land, a ship if it borders the sea or the frame. "
            "Join it to a building of yours, or road to road and ship to ship. You cannot build past an opponent's "
            "building.",
            "Auf jeden Weg passt nur eine Straße oder ein Schiff. Für eine Straße muss er an Land grenzen, für ein "
            "Schiff ans Meer oder an den Rahmen. "
            "Baue an ein eigenes Gebäude an, oder Straße an Straße und Schiff an Schiff. An "
            "einem fremden Gebäude kommst du nicht vorbei.",
        ),
        official(
            "building.sail",
            "In each turn you may move one ship from the tip of an open line, unless you have only just built it. It "
            "can neither leave nor enter an edge next to the pirate.",
            "In jedem Zug darfst du ein Schiff von der Spitze einer offenen Linie versetzen, außer du hast es gerade "
            "erst gebaut. Am Feld des Seeräubers darfst du es weder wegnehmen noch einsetzen.",
        ),
        official(
            "building.ends",
            "Only a ship at an open end can be moved. If a line leaves one of your buildings and returns to it, the "
            "two ships at that building are its ends. In a ring with no building of yours, every ship is an end, "
            "unless it is part of a line between two of your buildings.",
            "Versetzen darfst du nur ein Schiff an einem offenen Ende. Kehrt eine Linie zu dem Gebäude zurück, von dem "
            "sie ausgeht, sind die beiden Schiffe an diesem Gebäude ihre Enden. In einem Ring ohne eigenes Gebäude "
            "gilt jedes Schiff als Ende, außer es gehört zu einer Linie zwischen zwei deiner Gebäude.",
        ),
        official(
            "building.closed",
            "A ship line between two of your buildings is closed. An opponent who settles along it does not open it "
            "again.",
            "Eine Schiffslinie zwischen zwei deiner Gebäude ist geschlossen. Das bleibt sie auch, wenn jemand "
            "anderes an ihr siedelt.",
        ),
    ),
)

_PRODUCTION = Topic(
    "production",
    Text("Production", "Erträge"),
    (
        official(
            "production.yield",
            "Hexes with the rolled number pay 1 card to each settlement and 2 to each city next to them. On gold you "
            "choose the cards. The robber's hex pays nothing.",
            "Felder mit der gewürfelten Zahl bringen jeder Siedlung daran 1 Karte und jeder Stadt 2. Beim Goldfluss "
            "wählst du die Karten aus. Das Feld des Räubers bringt nichts.",
        ),
        official(
            "production.bank",
            "There are 19 cards of each resource. If too few are left to pay everyone, that resource is not paid at "
            "all. If it is due to you alone, you take the rest.",
            "Von jedem Rohstoff gibt es 19 Karten. Reichen sie nicht für alle, wird dieser Rohstoff gar nicht "
            "ausgezahlt. Steht er nur dir zu, bekommst du den Rest.",
        ),
    ),
)

_SEVEN = Topic(
    "seven",
    Text("Seven, robber and pirate", "Sieben, Räuber und Seeräuber"),
    (
        official(
            "seven.discard",
            "If you hold eight or more cards when a 7 is rolled, give up half of them. With an odd number you keep "
            "the larger part.",
            "Hast du bei einer 7 acht oder mehr Karten, wirfst du die Hälfte ab. Bei ungerader Zahl behältst du den "
            "größeren Teil.",
        ),
        official(
            "seven.robber",
            "After your 7 or your knight, put the robber on a different land hex. Then draw a card from an opponent "
            "who has a building there.",
            "Nach deiner 7 oder deinem Ritter setzt du den Räuber auf ein anderes Landfeld. Dann ziehst du eine Karte "
            "bei jemandem, der dort ein Gebäude hat.",
        ),
        official(
            "seven.pirate",
            "On a map with sea hexes you may move the pirate instead of the robber. Put him on a different sea hex "
            "and draw a card from an opponent who has a ship there. Around his hex, ships can be neither built nor "
            "moved.",
            "Hat der Spielplan Meerfelder, darfst du statt des Räubers den Seeräuber versetzen. Setze ihn auf ein "
            "anderes Meerfeld und ziehe eine Karte bei jemandem, der dort ein Schiff hat. Rund um sein Feld werden "
            "Schiffe weder gebaut noch versetzt.",
            setting="pirate",
        ),
        official(
            "seven.frame",
            "If the pirate is on the board, you may also move him onto the frame. There he robs nobody and holds up "
            "no ship.",
            "Steht der Seeräuber auf dem Spielplan, darfst du ihn auch auf den Rahmen setzen. Dort beraubt er "
            "niemanden und hält kein Schiff auf.",
        ),
    ),
)

_TRADE = Topic(
    "trade",
    Text("Trade", "Handel"),
    (
        official(
            "trade.bank",
            "The bank gives you one card for 4 alike of another resource. With a building at a 3:1 harbour you pay 3; "
            "at a 2:1 harbour you pay 2 of its resource.",
            "Die Bank gibt dir eine Karte für 4 gleiche eines anderen Rohstoffs. Mit einem Gebäude an einem 3:1-Hafen "
            "zahlst du 3, an einem 2:1-Hafen 2 von dessen Rohstoff.",
        ),
        official(
            "trade.players",
            "Once you have rolled, you may trade with one opponent at a time. They cannot trade among themselves, and "
            "both sides must give something.",
            "Hast du gewürfelt, darfst du mit je einer anderen Person handeln. Untereinander handeln die anderen "
            "nicht, und beide Seiten müssen etwas geben.",
        ),
        official(
            "trade.like-for-like",
            "In a trade between players, normally no resource may be on both sides. Giving 2 wool for 1 wool would be "
            "a gift.",
            "Beim Handel untereinander darf normalerweise kein Rohstoff auf beiden Seiten stehen. 2 Wolle gegen 1 "
            "Wolle wäre ein Geschenk.",
            setting="like-for-like",
        ),
    ),
)

_DEVELOPMENT = Topic(
    "development",
    Text("Development cards", "Entwicklungskarten"),
    (
        official(
            "development.deck",
            "The deck has 25 cards: 14 knights, 5 point cards, and twice each road building, year of plenty and "
            "monopoly.",
            "Der Stapel hat 25 Karten: 14 Ritter, 5 Siegpunktkarten und je zweimal Straßenbau, Erfindung und Monopol.",
        ),
        official(
            "development.limit",
            "In your turn you may play one development card that you bought in an earlier turn, even before you roll. "
            "Point cards can always be shown, in any number.",
            "In deinem Zug darfst du eine Entwicklungskarte aus einem früheren Zug spielen, auch schon vor dem "
            "Würfeln. Siegpunktkarten darfst du immer und in beliebiger Zahl aufdecken.",
        ),
        official(
            "development.effects",
            "A knight moves the robber or the pirate. Road building gives you two free roads or ships, and year of "
            "plenty two cards from the bank. With monopoly, everyone hands you all they have of one resource.",
            "Ein Ritter versetzt den Räuber oder den Seeräuber. Straßenbau bringt dir zwei kostenlose Straßen oder "
            "Schiffe, Erfindung zwei Karten von der Bank. Beim Monopol geben dir alle ihren ganzen Vorrat eines "
            "Rohstoffs.",
        ),
        official(
            "development.roads",
            "Normally you place the two free roads or ships of road building at once. If you do anything else first, "
            "the rest is lost. You may only stop to turn over a fog hex and take its card.",
            "Die beiden kostenlosen Straßen oder Schiffe des Straßenbaus setzt du normalerweise sofort. Tust du vorher "
            "etwas anderes, verfällt der Rest. Nur ein Nebelfeld darfst du zwischendurch aufdecken und seine Karte "
            "nehmen.",
            setting="road-building",
        ),
        official(
            "development.army",
            "The first to have 3 knights face up gets the largest army, worth 2 points. To take it over you need more "
            "knights than its holder.",
            "Wer zuerst 3 Ritter offen liegen hat, bekommt die Größte Rittermacht mit 2 Siegpunkten. Um sie zu "
            "übernehmen, brauchst du mehr Ritter als ihr Besitzer.",
        ),
        product(
            "development.army-card",
            "You can play without the largest army. Knights are still counted, but nobody gets the 2 points.",
            "Ihr könnt ohne die Größte Rittermacht spielen. Ritter werden weiter gezählt, aber niemand bekommt die 2 "
            "Siegpunkte.",
            setting="army-card",
        ),
    ),
)

_ROUTES = Topic(
    "routes",
    Text("Longest trade route", "Längste Handelsroute"),
    (
        official(
            "routes.longest",
            "The longest trade route of 5 or more pieces is worth 2 points. Count along one path, each piece once. "
            "The path changes between road and ship only at a building of yours, and stops at an opponent's building.",
            "Die Längste Handelsroute bringt 2 Siegpunkte und muss aus mindestens 5 Straßen oder Schiffen bestehen. "
            "Gezählt wird eine durchgehende Strecke ohne Abzweigungen. Zwischen Straße und Schiff wechselt sie nur an "
            "einem eigenen Gebäude, und an einem fremden endet sie.",
        ),
        official(
            "routes.ties",
            "You keep the longest trade route when someone merely draws level. It is set aside if several others "
            "share the lead ahead of you, or if no route has 5 pieces.",
            "Zieht jemand nur gleich, behältst du die Längste Handelsroute. Sie wird beiseitegelegt, wenn mehrere "
            "andere gleichauf vor dir führen oder keine Route mindestens die Länge 5 hat.",
        ),
        product(
            "routes.card",
            "You can play without the longest trade route. Routes are still measured, but nobody gets the 2 points.",
            "Ihr könnt ohne die Längste Handelsroute spielen. Die Routen werden weiter gemessen, aber niemand bekommt "
            "die 2 Siegpunkte.",
            setting="route-card",
        ),
    ),
)

_SEAFARERS = Topic(
    "seafarers",
    Text("Islands and fog", "Inseln und Nebel"),
    (
        official(
            "seafarers.islands",
            "Land hexes joined by their edges form an island. Some maps award bonus points the first time you settle "
            "on an island that you did not start on.",
            "Landfelder, die aneinandergrenzen, bilden eine Insel. Auf manchen Spielplänen gibt es Sonderpunkte, wenn "
            "du zum ersten Mal auf einer Insel siedelst, auf der du nicht begonnen hast.",
            setting="island-bonus",
        ),
        product(
            "seafarers.desert",
            "For maps such as Through the Desert, deserts can divide the land as the sea does. That counts only for "
            "the island bonus, and a corner that touches no land but desert then earns none.",
            "Auf Spielplänen wie „Durch die Wüste“ können Wüsten das Land teilen wie das Meer. Das gilt nur für den "
            "Inselbonus, und eine Kreuzung, die außer Wüste kein Land berührt, bringt dann keinen.",
            setting="desert-divides",
        ),
        official(
            "seafarers.fog",
            "Turn a fog hex over as soon as your road or ship touches one of its corners. If it is land, take one "
            "card of its resource.",
            "Decke ein Nebelfeld auf, sobald deine Straße oder dein Schiff eine seiner Kreuzungen berührt. Ist es "
            "Land, nimmst du eine Karte seines Rohstoffs.",
        ),
        product(
            "seafarers.finder",
            "If no finder is named, a fog hex was found by the player on turn if they reach it, and otherwise by "
            "whoever laid the last road or ship.",
            "Wird niemand genannt, hat die Person am Zug das Nebelfeld entdeckt, sofern sie es erreicht, und sonst "
            "die, die zuletzt eine Straße oder ein Schiff gesetzt hat.",
        ),
        product(
            "seafarers.other",
            "The official scenarios bring their own rules. For what any other scenario adds, give extra points, "
            "correct a hand, or force an entry.",
            "Die offiziellen Szenarien bringen ihre Regeln mit. Für alles, was andere Szenarien hinzufügen, vergibst "
            "du Sonderpunkte, korrigierst eine Hand oder erzwingst einen Eintrag.",
        ),
    ),
)

_SIX = Topic(
    "six",
    Text("Five or six players", "Fünf oder sechs Personen"),
    (
        official(
            "six.supply",
            "With five or six players there are 24 cards of each resource. The deck has 20 knights, 5 point cards, "
            "and three each of the rest.",
            "Zu fünft oder sechst gibt es 24 Karten je Rohstoff. Der Stapel hat 20 Ritter, 5 Siegpunktkarten und je "
            "drei der übrigen.",
        ),
        product(
            "six.big-box",
            "A smaller table can use the bank and the deck of five or six players too. Decide that before the first "
            "piece is placed.",
            "Auch eine kleinere Runde kann mit der Bank und dem Kartenstapel für fünf oder sechs Personen spielen. "
            "Legt das fest, bevor die erste Siedlung steht.",
            setting="big-box",
        ),
        product(
            "six.players",
            "With five or six players, everybody may act once the dice are rolled: build, wonders included, buy "
            "cards, move one ship, trade with the bank and play one card. That suits both the special building phase "
            "and paired players. To play a card before your own roll, end the previous turn first (`end`).",
            "Zu fünft oder sechst dürfen nach dem Wurf alle bauen (auch Weltwunder), Karten kaufen, ein Schiff "
            "versetzen, mit der Bank tauschen und eine Karte spielen. Das passt zur außerordentlichen Bauphase ebenso "
            "wie zur neueren Regel, bei der immer zwei Personen am Zug sind. Willst du eine Karte vor deinem eigenen "
            "Wurf spielen, beende zuerst den vorigen Zug (`end`).",
        ),
    ),
)

TOPICS = (_TURNS, _BUILDING, _PRODUCTION, _SEVEN, _TRADE, _DEVELOPMENT, _ROUTES, _SEAFARERS, _SIX)
