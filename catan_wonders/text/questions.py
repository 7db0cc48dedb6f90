"""What a game asks while an entry is made. A question that follows a player's name starts in lower case in English."""

from catan_wonders.kit.words import Counted, Text

WHERE = {
    "settlement": Text("where is the settlement?", "Wo steht die Siedlung?"),
    "city": Text("where is the city?", "Wo steht die Stadt?"),
    "road": Text("where is the road?", "Wo liegt die Straße?"),
    "ship": Text("where is the ship?", "Wo liegt das Schiff?"),
}
SETUP_SETTLEMENTS = (
    Text("first settlement", "erste Siedlung"),
    Text("second settlement", "zweite Siedlung"),
    Text("third settlement", "dritte Siedlung"),
)
LOWER_DIE = Text("what does the lower die of the {n} show?", "Was zeigt bei der {n} der kleinere Würfel?")
LAST_TURN = Text("That was the last turn.", "Das war der letzte Zug.")
END_THE_GAME = Text("End the game", "Spiel beenden")
ROLL_ANYWAY = Text("Enter the roll anyway", "Wurf trotzdem eintragen")
WHAT_IS_TAKEN = Text("What is taken?", "Was wird geraubt?")
A_CARD = Text("a card", "eine Karte")
A_CARD_OR_NOTHING = Text("a card, or nothing", "eine Karte oder nichts")
FLEET_TO = Text("Where is the fleet?", "Wo steht die Flotte?")
SINCE_WHEN = Text("From now on, or from the start?", "Ab jetzt oder von Anfang an?")
FROM_NOW_ON = Text("From now on", "Ab jetzt")
FROM_THE_START = Text("From the start", "Von Anfang an")
WOULD_HAVE_MATTERED = Text(
    "This would have changed the game so far. {settings}.", "Das hätte das bisherige Spiel verändert. {settings}."
)
INSTEAD = Text("{piece} instead", "stattdessen {piece}")
NOWHERE = Text("There is no legal place.", "Es gibt keinen erlaubten Platz.")
WHICH_SHIP = Text("which ship moves?", "Welches Schiff wird versetzt?")
NO_FOG = Text("No fog lies on this board.", "Auf diesem Spielplan liegt kein Nebel.")
NO_SHIPS = Text("There is no ship that may move.", "Es gibt kein Schiff, das versetzt werden darf.")
SHIP_TO = Text("where does the ship go?", "Wohin fährt das Schiff?")
ROBBER_TO = Text("where does the robber go?", "Wohin zieht der Räuber?")
PIRATE_TO = Text("where does the pirate go?", "Wohin fährt der Seeräuber?")
MOVE_PIRATE = Text("move the pirate?", "Soll der Seeräuber fahren?")
ROBBER = Text("robber", "Räuber")
PIRATE = Text("pirate", "Seeräuber")
ONTO_FRAME = Text("onto the frame", "auf den Rahmen")
WHICH_FOG = Text("which fog hex is turned over?", "Welches Nebelfeld wird aufgedeckt?")
WHAT_FOUND = Text("what lies under the fog?", "Was liegt unter dem Nebel?")
WHICH_CHIP = Text("which chip goes on it?", "Welcher Zahlenchip kommt darauf?")
NO_CHIP = Text("no chip", "kein Chip")
WHICH_IS_GONE = Text("Which piece is not on the table?", "Welche Figur steht nicht auf dem Spielplan?")
WHICH_IS_MISPLACED = Text("Which piece is in the wrong place?", "Welche Figur ist am falschen Platz eingetragen?")
STANDS_AT = Text("The mark shows where “{what}” was entered.", "Markiert ist der bisherige Eintrag „{what}“.")
WHERE_INSTEAD = Text("where does it belong?", "Wohin gehört die Figur?")

WHICH_WONDER = Text("which wonder?", "Welches Weltwunder?")
STEALS_WHICH = Text("steals which wonder, for 3 knights?", "Welches Weltwunder wird für 3 Ritter gestohlen?")
DESTROYS_WHICH = Text("destroys which wonder, for 2 knights?", "Welches Weltwunder wird für 2 Ritter zerstört?")
NEEDS_A_CITY = Text(
    "A wonder needs a city, and {player} has none yet.", "Für ein Weltwunder braucht {player} zuerst eine Stadt."
)
MAY_STAND = Text("may a wonder stand there?", "Darf dort ein Weltwunder stehen?")
MAY_IT_STAND = Text("may {wonder} stand here?", "Wo ist Platz für {wonder}?")
NEEDED = Text("Its card asks for “{site}”.", "Die Karte verlangt: „{site}“.")
PRICE = Text("Each costs {cards}.", "Jedes kostet {cards}.")
SITE_FOR = Text("the site for {wonder}", "Bauplatz für {wonder}")
OWNED = Text("owned by {player}", "im Besitz von {player}")
WHO_STEALS = Text("Who steals a wonder, with three knights?", "Wer stiehlt mit drei Rittern ein Weltwunder?")
WHO_DESTROYS = Text("Who destroys a wonder, with two knights?", "Wer zerstört mit zwei Rittern ein Weltwunder?")
NO_WONDER_STANDS = Text("No wonder has been built yet.", "Es steht noch kein Weltwunder.")
WHICH_SHORE = Text("to which shore does the Lighthouse lead?", "Zu welchem Ufer führt der Leuchtturm?")
WHICH_END = Text("which open end is continued?", "Welches offene Ende wird verlängert?")
THIS_WAY = Text("lay these ships?", "Sollen diese Schiffe gelegt werden?")
WAY = Counted(
    Text(
        "The new ship is marked. The line then has a length of {total}.",
        "Das neue Schiff ist markiert. Die Linie hat dann die Länge {total}.",
    ),
    Text(
        "The {n} new ships are marked. The line then has a length of {total}.",
        "Die {n} neuen Schiffe sind markiert. Die Linie hat dann die Länge {total}.",
    ),
)
ARRIVED = Text(
    "The line already reaches the marked shore, so it needs no new ship.",
    "Die Linie reicht schon bis zum markierten Ufer und braucht kein neues Schiff.",
)
LAY = Text("lay them", "legen")
OTHER_WAY = Text("another way", "anderer Weg")
NEXT_SHIP = Text("where does the next ship lie?", "Wo liegt das nächste Schiff?")

WHOSE_KNIGHT = Text("Whose knight?", "Wer spielt den Ritter?")
WHOSE_KNIGHTS = Text("Whose face-up knights?", "Wessen ausgespielte Ritter?")
HOW_MANY_KNIGHTS = Text("how many knights lie face up?", "Wie viele Ritter liegen offen aus?")
WHOSE_CARD = Text("Who plays the card?", "Wer spielt die Karte?")
WHICH_CARD = Text("which card?", "Welche Karte?")
WHO_BUYS = Text("Who buys a development card?", "Wer kauft eine Entwicklungskarte?")
WHOSE_POINT = Text("Who shows a point card?", "Wer deckt eine Siegpunktkarte auf?")
WHO_HOLDS_ROUTE = Text("Who holds the longest trade route now?", "Wer hat jetzt die Längste Handelsroute?")
WHO_IS_OVER = Text("who has more than seven cards?", "Wer hat mehr als sieben Karten?")
WHOSE_POINTS = Text("Who gets or loses points?", "Wer bekommt oder verliert Siegpunkte?")
HOW_MANY_POINTS = Text("how many points? A minus takes them away.", "Wie viele Siegpunkte? Ein Minus zieht sie ab.")
WHOSE_HAND = Text("Whose hand is wrong?", "Wessen Handkarten stimmen nicht?")
WHOSE_ENTRY = Text("To whom does the entry “{what}” belong?", "Zu wem gehört der Eintrag „{what}“?")
ON_TURN = Text("on turn", "am Zug")
BEFORE_THEIR_ROLL = Text("before the roll", "vor dem Würfeln")
LATE = Text("filed late", "nachtragen")
ANY_POINT_CARDS = Text(
    "Who still has point cards? Choose a player once for each.",
    "Wer hat noch Siegpunktkarten? Wähle die Person einmal pro Karte.",
)
WHO_WON = Text("Who has won?", "Wer hat gewonnen?")
NO_WINNER = Text("end without a winner", "ohne Sieger beenden")

WHICH_ROLL = Text("what was rolled?", "Was wurde gewürfelt?")
MISSING_ROLL = Text("this roll is missing. What was it?", "Dieser Wurf fehlt noch. Was wurde gewürfelt?")
MISSING_BEFORE = Text("It must come before “{what}”.", "Er gehört vor den Eintrag „{what}“.")
THEN_ROLLED = Text(
    "If {player} rolled the {n}, at least one roll is missing before it.",
    "Wenn {player} die {n} gewürfelt hat, fehlt davor mindestens ein Wurf.",
)
NO_ROLL_MISSING = Text("go on without it", "ohne diesen Wurf weiter")
WHO_ROLLED = Text("Who rolled the {n}?", "Wer hat die {n} gewürfelt?")
WHO_ROLLS = Text("Who rolls next?", "Wer würfelt als Nächstes?")
WHO_BEGINS = Text("Who begins?", "Wer beginnt?")
ROLLS_DICE = Text("{player} rolls the dice", "{player} würfelt")
DICE_OFF = Text(
    "The table rolls its own dice. The house rules can change that.",
    "Ihr würfelt selbst. In den Hausregeln lässt sich das ändern.",
)

DISCARD = Text("discard {cards}", "{cards} abwerfen")
TAKE = Text("take {cards} of choice", "{cards} nach Wahl nehmen")
PICK_FROM = Text("pick a card from {cards}", "eine dieser Karten wählen: {cards}")
PLENTY = Text("which two cards from the bank?", "Welche zwei Karten kommen von der Bank?")
MONOPOLY = Text("a monopoly on what?", "Für welchen Rohstoff gilt das Monopol?")
HANDS_OVER = Text("how much {resource} is handed over?", "Wie viel {resource} wird abgegeben?")
NOT_DISCARDED = Text(
    "By the count, that card is not among the discards.",
    "Nach der Zählung ist diese Karte nicht unter den abgeworfenen.",
)
ROB_WHOM = Text("draws from whom?", "Bei wem wird gezogen?")
ROB_ALL = Text("from all, unseen", "bei allen, verdeckt")
IF_SEEN = Text(
    "If you saw the card, choose its resource first.", "Hast du die Karte gesehen, wähle zuerst ihren Rohstoff."
)
UNSEEN = Text("unseen", "verdeckt")
REST_UNSEEN = Text("the rest unseen", "Rest verdeckt")
TRADE_GIVES = Text("gives which cards, and to whom?", "Was wird abgegeben, und an wen?")
TRADE_GETS = Text("gives {cards} to {partner} for what?", "{cards} an {partner}. Was gibt es dafür?")
TO_BANK = Text("the bank", "die Bank")
RATES = Text("Rates: {rates}.", "Tauschkurse: {rates}.")
HAND = Text("which cards are in the hand?", "Welche Karten sind auf der Hand?")
WITHOUT = Text("1 {resource} fewer", "1 {resource} weniger")
NAME_DRAWN = Text("what did you draw from {other}?", "Was hast du bei {other} gezogen?")
NAME_LOST = Text("what did {other} draw from you?", "Was hat {other} bei dir gezogen?")
NAME_DISCARDED = Text("what did you discard unseen?", "Was hast du verdeckt abgeworfen?")
NAME_TAKEN = Text("which of the discards did you take?", "Welche der abgeworfenen Karten hast du genommen?")
NAME_HAND = Text("which cards do you hold?", "Welche Karten hast du auf der Hand?")
STAYS_PRIVATE = Text("Only the two of you get to see it.", "Das seht nur ihr beide.")
IT_WAS = Text("It was {cards}", "Es war: {cards}")
ONE_MORE = Text("one card more", "eine Karte mehr")
ONE_FEWER = Text("one card fewer", "eine Karte weniger")
NEEDS_HANDS = Text("Cards are not being counted in this game.", "In diesem Spiel werden die Handkarten nicht gezählt.")
COMMAND = Text("Command line", "Befehlszeile")

DONE = Text("done", "fertig")
SKIP = Text("skip", "überspringen")
SKIP_ALL = Text("skip for all", "für alle überspringen")
DECLINE = Text("do without", "verzichten")

NOT_AN_ANSWER = Text("“{word}” does not answer the question.", "„{word}“ ist keine Antwort auf die Frage.")
NOT_A_DRAFT = Text(
    "This entry was not begun, so it cannot be continued.",
    "Dieser Eintrag wurde nicht begonnen und lässt sich nicht fortsetzen.",
)
NO_LONGER_DUE = Text("That is no longer due.", "Das steht nicht mehr an.")
NOTHING_CHANGES = Text("That is what is entered already.", "So ist es schon eingetragen.")
STALE = Text(
    "Somebody else has made an entry in the meantime, so this one was not made. Look at the game and try again.",
    "Inzwischen hat jemand anderes etwas eingetragen. Dein Eintrag wurde deshalb nicht übernommen. "
    "Sieh nach, ob er noch nötig ist.",
)

REFUSED = Text("Not allowed: {what}", "Nicht erlaubt: {what}")
NEAREST = Text("The nearest legal place is {place}.", "Der nächstgelegene erlaubte Platz ist {place}.")
CANNOT_FORCE = Text("This cannot be recorded even by force.", "Das lässt sich auch nicht erzwingen.")
CANNOT_PAY = Text(
    "By the count, {player} does not hold the cards for this.",
    "Nach der Zählung hat {player} die Karten dafür nicht.",
)
COUNT_DIFFERS = Text(
    "The count needs the exact number of cards that {player} hands over.",
    "Die Zählung braucht die genaue Zahl der Karten, die {player} abgibt.",
)
AMOUNT_DIFFERS = Text(
    "By the count, {player} hands over another number of cards.",
    "Nach der Zählung gibt {player} eine andere Zahl von Karten ab.",
)
WAYS = {
    "trade": Text("enter a missed trade", "Handel nachtragen"),
    "force": Text("record it anyway", "trotzdem eintragen"),
    "hand": Text("correct the hand", "Handkarten korrigieren"),
    "hands off": Text("stop counting", "nicht mehr zählen"),
    "match": Text("match the table", "abgleichen"),
}
THEN_RETRIED = Text("After this, the refused entry is tried again.", "Danach wird der Eintrag noch einmal versucht.")

# Where a late entry goes.
ROLLS_AGO = Counted(Text("1 roll ago", "beim vorigen Wurf"), Text("{n} rolls ago", "vor {n} Würfen"))
THIS_TURN = Text("in this turn", "in diesem Zug")
TURN_BEFORE = Text("in the turn before", "im vorigen Zug")
IN_TURN = Text("in {player}'s turn with the {n} ({ago})", "im Zug von {player} mit der {n} ({ago})")
BEFORE_ROLL = Text("before {player}'s {n} ({ago})", "vor der {n} von {player} ({ago})")
AT_SEVEN = Text("at {player}'s 7 ({ago})", "bei der 7 von {player} ({ago})")
AT_KNIGHT = Text("at {player}'s knight ({ago})", "beim Ritter von {player} ({ago})")
BEFORE_SEVEN = Text("before the 7", "vor der 7")
WHERE_DUE = Text("where it was due", "an der passenden Stelle")
WILL_BE_FILED = Text("This is filed {when}.", "Das wird {when} nachgetragen.")
AS_OF = Text("That is how things stood {when}.", "So war der Stand {when}.")
FILED = Text("The entry was filed {when}.", "Das wurde {when} nachgetragen.")
REPLACES = Text("It replaces “{what}”.", "Es ersetzt den Eintrag „{what}“.")
ROLL_WILL_BE_ASKED = Text(
    "{player}'s roll is missing, and is asked for next.",
    "Der Wurf von {player} fehlt noch. Danach wird gleich gefragt.",
)
