"""The rules and the keys."""

from catan_wonders.kit.words import Text

AIM = Text(
    "Build on the sections of the wall to win their fame tiles. Whoever has the most fame wins.",
    "Baue an den Abschnitten der Mauer und gewinne ihre Ruhmesplättchen. Wer den meisten Ruhm sammelt, siegt.",
)
TURN_HEADING = Text("Your turn", "Dein Zug")
TURN = (
    (
        Text("1. Score", "1. Werten"),
        Text(
            "You score each section in which you have more points than everyone else who has a card there. If two "
            "tiles lie there, claim one and put it on one of your cards. It is sure to be yours, but its value comes "
            "off your points in that section. If only one free tile is left, you win it. The claimed tile then goes to "
            "the player on whose card it lies, and a new section begins.",
            "Du wertest jeden Abschnitt, in dem du mehr Punkte hast als alle anderen, die dort eine Karte haben. "
            "Liegen dort zwei Plättchen, wählst du eines und legst es auf eine deiner Karten. Es ist dir sicher, aber "
            "sein Wert wird von deinen Punkten in diesem Abschnitt abgezogen. Ist nur noch ein Plättchen frei, "
            "gewinnst du es. Das zuvor gewählte Plättchen bekommt, wem die Karte darunter gehört. Danach beginnt ein "
            "neuer Abschnitt.",
        ),
    ),
    (
        Text("2. Act twice", "2. Aktionen"),
        Text(
            "You have two actions. With each, you either draw a card, or play one card or several of a kind in one "
            "section. You may pass only when you have no card left in your hand or your pile.",
            "Du hast zwei Aktionen. Mit jeder ziehst du entweder eine Karte, oder du legst eine Karte oder mehrere "
            "gleiche an einen Abschnitt. Passen darfst du nur, wenn du weder Handkarten noch einen Stapel hast.",
        ),
    ),
)
CARDS_HEADING = Text("Every player has these 20 cards", "Alle spielen mit diesen 20 Karten")
COVERING = Text(
    "A covered card loses its value and its effect. A card that carries a tile cannot be covered.",
    "Eine abgedeckte Karte verliert ihren Wert und ihre Wirkung. Eine Karte, auf der ein Plättchen liegt, kann nicht "
    "abgedeckt werden.",
)
END_HEADING = Text("The end", "Das Spielende")
END = Text(
    "The game ends when the last tile is won. It also ends when someone has played all their cards: the others get "
    "one more turn, and then every section is scored. Where two tiles lie, the leader claims one, and whoever leads "
    "after that wins the other. In a tie, nobody gets the free tile. Players with equal fame share the win.\n"
    "With two players, a section never starts with two equal tiles. Such a pair is set aside and replaced.",
    "Das Spiel endet, wenn das letzte Plättchen gewonnen ist. Es endet auch, wenn jemand alle Karten gelegt hat: Die "
    "anderen sind noch einmal dran, dann wird jeder Abschnitt gewertet. Liegen dort noch zwei Plättchen, darf sich "
    "eines aussuchen, wer führt. Wer danach führt, gewinnt das andere. Bei Gleichstand bekommt niemand das freie "
    "Plättchen. Haben mehrere gleich viel Ruhm, teilen sie sich den Sieg.\n"
    "Im Spiel zu zweit beginnt kein Abschnitt mit zwei gleichen Plättchen. Ein solches Paar wird beiseitegelegt und "
    "ersetzt.",
)
KEYS_HEADING = Text("Keys (you can also click)", "Tasten (du kannst auch klicken)")
KEYS = (
    (
        Text("a s d … j", "a s d … j"),
        Text(
            "Pick a card. Press the key again to add another of that kind. Each section shows what would change.",
            "Eine Karte wählen. Jeder weitere Druck nimmt eine gleiche Karte dazu. Jeder Abschnitt zeigt, was "
            "sich ändern würde.",
        ),
    ),
    (Text("1 to 4", "1 bis 4"), Text("Play it in that section.", "Die Karte an diesen Abschnitt legen.")),
    (Text("Space", "Leertaste"), Text("Draw a card.", "Eine Karte ziehen.")),
    (
        Text("Enter", "Enter"),
        Text("Confirm a choice, or end the turn.", "Eine Auswahl bestätigen oder den Zug beenden."),
    ),
    (
        Text("Arrows", "Pfeile"),
        Text(
            "←→ choose the card, ↑↓ the section or the tile.",
            "←→ wählt die Karte, ↑↓ den Abschnitt oder das Plättchen.",
        ),
    ),
    (Text("o", "o"), Text("Open the curtain that hides your cards.", "Den Vorhang vor deinen Handkarten öffnen.")),
    (Text("u  r", "u  r"), Text("Undo a move, or redo it.", "Einen Zug zurücknehmen oder wiederherstellen.")),
    (
        Text("t", "t"),
        Text("Turn everyone's won tiles face up or down.", "Alle gewonnenen Plättchen auf- oder zudecken."),
    ),
    (
        Text("Tab  p", "Tab  p"),
        Text("Make the computer move faster, or pause it.", "Den Computer schneller spielen lassen oder anhalten."),
    ),
    (Text("l", "l"), Text("Show the log of the whole game.", "Den Verlauf des ganzen Spiels zeigen.")),
    (Text("Ctrl+P", "Strg+P"), Text("Search for a command.", "Einen Befehl suchen.")),
    (
        Text("n  q", "n  q"),
        Text(
            "Start a new game, or quit. Every move is saved.",
            "Ein neues Spiel beginnen oder aufhören. Jeder Zug wird gespeichert.",
        ),
    ),
)
SIGNS_HEADING = Text("Signs", "Zeichen")
SIGNS = (
    (
        "5+15",
        Text("The player has 5 cards in hand and 15 in the pile.", "5 Karten sind auf der Hand, 15 liegen im Stapel."),
    ),
    ("★ 2×?", Text("The player has won two tiles, which lie face down.", "Zwei gewonnene Plättchen liegen verdeckt.")),
    (
        "-7",
        Text(
            "A claimed 7 lies on the card to the left.", "Auf der Karte links davon liegt ein Plättchen mit dem Wert 7."
        ),
    ),
    ("▲", Text("This dragon covers a card.", "Dieser Drache deckt eine Karte ab.")),
)
CREDIT = Text(
    "The game is by Reiner Knizia. This version is unofficial; its words and pictures are our own.",
    "Das Spiel stammt von Reiner Knizia. Diese Fassung ist inoffiziell; Texte und Bilder sind unsere eigenen.",
)
