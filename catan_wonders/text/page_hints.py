"""What the pages and their host say where the way on is not obvious."""

from catan_wonders.kit.words import Text

NO_LEGAL_ANSWER = Text("The rules allow no choice here at present.", "Die Regeln lassen hier gerade keine Wahl zu.")
ONLY_OWN_WONDERS = Text("No other player has a wonder.", "Niemand sonst hat ein Weltwunder.")
COSTS_KNIGHTS = Text("This costs {n} knights.", "Das kostet {n} Ritter.")
FAULT = Text(
    "There was a fault in the program. Look whether your entry was made. The laptop says more.",
    "Ein Programmfehler ist aufgetreten. Sieh nach, ob dein Eintrag da ist. Mehr dazu steht am Laptop.",
)
LATE_OR_EXCEPTION = Text("late entry or exception", "Nachtrag oder Ausnahme")
READ_ON = Text("Show all of the call", "Ganze Ansage zeigen")
OWES = {"discard": Text("discards", "wirft ab"), "take": Text("takes", "nimmt")}
PLACE = Text("Rank {n}", "Platz {n}")
NEW_PORT = Text(
    "The port is now {port}, not {before}. The phones must scan again, and the television needs the new link.",
    "Der Port ist jetzt {port} statt {before}. Die Handys müssen neu scannen, der Fernseher braucht den neuen Link.",
)
