"""How the program keeps up with a real table."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import Topic, product

TOPIC = Topic(
    "table",
    Text("At the table", "Am Tisch"),
    (
        product(
            "table.hands",
            "While hands are off, the program says who gets which cards but does not count them. It checks no "
            "payment, the bank never runs out, and you need not enter discards, choices or stolen cards.",
            "Werden die Handkarten nicht gezählt, sagt das Programm nur an, wer was bekommt. Es prüft keine Zahlung, "
            "die Bank geht nie aus, und abgeworfene, gewählte oder gezogene Karten musst du nicht eintragen.",
            setting="hands",
        ),
        product(
            "table.routes",
            "While routes are off, roads and ships are not put on the map. Settlements need no connection, and you "
            "tell the program who has the longest trade route.",
            "Werden Straßen und Schiffe nicht eingetragen, zeigt das Programm sie auch nicht. Es prüft bei Siedlungen "
            "dann keinen Anschluss, und du sagst dem Programm, wer die Längste Handelsroute hat.",
            setting="routes",
        ),
        product(
            "table.untracked",
            "The program can only check what it keeps track of. Where a move depends on more, it tells you what to "
            "look for on the table.",
            "Das Programm kann nur prüfen, was eingetragen wird. Hängt ein Zug von mehr ab, sagt es dir, worauf du am "
            "Tisch achten musst.",
        ),
        product(
            "table.unseen",
            "Enter a card that you did not see as unseen (`?`). The program still knows the size of each hand, and "
            "for each resource how many there are at least and at most. It refuses a payment only if that is "
            "certainly impossible.",
            "Eine Karte, die du nicht gesehen hast, trägst du als verdeckt ein (`?`). Das Programm kennt trotzdem "
            "die Zahl der Handkarten und weiß, wie viel jemand von jedem Rohstoff mindestens und höchstens hat. Eine "
            "Zahlung lehnt es nur ab, wenn sie sicher unmöglich ist.",
        ),
        product(
            "table.forcing",
            "Your table has the last word: you can force an entry (`!` before it), and the log marks it. Even then "
            "the place must exist and be free, the piece must be in the supply, and no wonder can stand twice.",
            "Ihr habt das letzte Wort: Du kannst einen Eintrag erzwingen (`!` davor), und das Protokoll vermerkt "
            "es. Auch dann muss es den Platz geben, er muss frei sein, die Figur muss im Vorrat liegen, und kein "
            "Weltwunder kann zweimal stehen.",
        ),
        product(
            "table.matching",
            "Matching (`match`) makes the screen agree with the table. Until somebody rolls, you place and remove "
            "anyone's pieces and wonders freely, without cost, income or one-time effects. Only terrain, wonder sites "
            "and the distance rule are checked.",
            "Der Abgleich (`match`) passt die Anzeige an den Tisch an. Bis jemand würfelt, setzt und entfernst du "
            "Figuren und Weltwunder für alle, ohne Kosten, Erträge oder einmalige Wirkungen. Geprüft werden nur "
            "Gelände, Bauplätze der Weltwunder und die Abstandsregel.",
            setting="setup",
        ),
        product(
            "table.finish",
            "You can end the game as it stands, with a winner (`finish NAME`) or without (`finish none`). Do so when "
            "hidden point cards decide the game, or when you stop early. Only ending it again changes that result.",
            "Du kannst das Spiel beim aktuellen Stand beenden, mit Sieger (`finish NAME`) oder ohne (`finish none`), "
            "etwa wenn verdeckte Siegpunktkarten entscheiden oder ihr früher aufhört. Das Ergebnis ändert sich nur, "
            "wenn du es noch einmal beendest.",
        ),
        product(
            "table.dice",
            "If you like, the program rolls for you: with two fair dice, or from a shuffled deck of the 36 possible "
            "rolls. You can always enter a roll of your own as well.",
            "Auf Wunsch würfelt das Programm für euch: mit zwei fairen Würfeln oder aus einem gemischten Stapel der 36 "
            "möglichen Würfe. Einen eigenen Wurf kannst du trotzdem jederzeit eintragen.",
            setting="dice",
        ),
        product(
            "table.won",
            "After a win you can still correct the game or force an entry. Each time, the winner is worked out again.",
            "Nach einem Sieg kannst du noch korrigieren oder Einträge erzwingen. Wer gewonnen hat, wird dabei jedes "
            "Mal neu bestimmt.",
        ),
    ),
)
