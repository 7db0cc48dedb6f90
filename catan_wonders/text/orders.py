"""What a phone tells its own player to do."""

from catan_wonders.kit.words import Text

TAKE = Text("Take {cards}", "Nimm {cards}")
TAKE_FROM = Text("Take {cards} from {other}", "Nimm {cards} von {other}")
TAKE_SHARED = Text("Take {cards} from the discards", "Nimm {cards} von den abgeworfenen Karten")
GIVE = Text("Give {other} {cards}", "Gib {other} {cards}")
GIVE_BANK = Text("Give the bank {cards}", "Gib der Bank {cards}")
TRADE = Text("Give {other} {cards} for {gets}", "Gib {other} {cards} für {gets}")
TRADE_BANK = Text("Give the bank {cards} for {gets}", "Gib der Bank {cards} für {gets}")
PAY = Text("Pay {cards}", "Bezahle {cards}")
LAY_OUT = Text("Lay out {cards} for the others", "Lege {cards} für die anderen aus")
DISCARD = Text("Discard {cards}", "Wirf {cards} ab")
HALF = Text("half your cards", "die Hälfte deiner Karten")
IF_OVER = Text("Over seven cards? Discard half", "Mehr als sieben Karten? Wirf die Hälfte ab")
WAIT_IF_OVER = Text(
    "Over seven cards? Say so, and do not discard yet", "Mehr als sieben Karten? Sag es und wirf noch nichts ab"
)
COLLECT = Text("You get the discards of {players}", "Du bekommst die abgeworfenen Karten von {players}")
PICK = Text("You are number {n} to pick from the discards", "Du wählst an {n}. Stelle aus den abgeworfenen Karten")
DRAW = Text("Draw {cards} from {other}", "Ziehe {cards} bei {other}")
DREW = Text("You drew {cards} from {other}", "Du hast {cards} bei {other} gezogen")
WAS_DRAWN = Text("{other} drew {cards} from you", "{other} hat {cards} bei dir gezogen")
DRAW_AT_SHIP = Text(
    "Draw a card from a player with a ship there", "Ziehe eine Karte bei jemandem mit einem Schiff dort"
)
DRAW_EACH = Text("Draw for the Oracle: {dues}", "Ziehe für das Orakel: {dues}")
DUE_FROM = Text("{n} from {other}", "{n} bei {other}")
LET_DRAW = Text("Let {other} draw {cards}", "Lass {other} {cards} ziehen")
MAY_BE_DRAWN = Text("{other} may draw a card from you", "{other} darf bei dir eine Karte ziehen")
GIVE_ALL = Text("Monopoly: give {other} all your {resource}", "Monopol auf {resource}: Gib alles davon an {other}")
GIVE_ALL_NAMED = Text("Monopoly: give {other} all of the named resource", "Monopol: Gib {other} den genannten Rohstoff")
TAKE_ALL = Text("Collect everyone's cards for your monopoly", "Sammle die Karten für dein Monopol ein")
LAY_LINE = Text("You may lay the Lighthouse's free ships", "Du darfst die kostenlosen Schiffe des Leuchtturms legen")
TAKE_MISSED = Text("Take {cards} more", "Nimm nachträglich {cards}")
GIVE_BACK = Text("Give back {cards}", "Gib {cards} zurück")
FROM_BEFORE = Text("From the correction before: {order}", "Aus der Korrektur davor: {order}")
RECOUNTED = Text("By the count you now hold {cards}", "Nach der Zählung hast du jetzt {cards}")
NO_CARDS = Text("no cards", "keine Karten")
