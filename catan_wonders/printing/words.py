"""What the sheet says beyond the rulebook."""

from catan_wonders.kit.words import Text

DOCUMENT = Text("Weltwunder: cards and player aids", "Weltwunder: Karten und Spielhilfen")
UNOFFICIAL = Text(
    "catan-wonders is an unofficial fan tool. CATAN is a trademark of its owners, who have no part in it.",
    "catan-wonders ist ein inoffizielles Fan-Projekt. CATAN ist eine Marke ihrer Inhaber, die daran nicht beteiligt "
    "sind.",
)

CARDS = Text("The wonders", "Die Weltwunder")
HOW_TO_PRINT = Text(
    "Print at actual size (100%), not “fit to page”, on card if you can. Check the rulers, then cut along the marks.",
    "Drucke in tatsächlicher Größe (100 %), nicht „an Seite anpassen“, am besten auf Karton. "
    "Prüfe die Maßstäbe und schneide dann entlang der Marken.",
)
BADGE = Text("The number on a card is its worth in victory points.", "Die Zahl auf einer Karte nennt ihre Siegpunkte.")
RULER = Text("Each ruler must be exactly 10 cm long.", "Jeder Maßstab muss genau 10 cm lang sein.")

AID = Text("Weltwunder: player aid", "Weltwunder: Spielhilfe")
SITE = Text("Site", "Bauplatz")
ALL_RULES = Text("All rules: catan-wonders rules", "Alle Regeln: catan-wonders rules")
TARGET = Text("Reach {n} points and you have won.", "Mit {n} Siegpunkten hast du gewonnen.")
FIVE_OR_SIX = Text(
    "With five or six players, you may build wonders in anyone's turn once the dice are rolled.",
    "Zu fünft oder sechst darfst du nach dem Wurf auch im Zug der anderen Weltwunder bauen.",
)
WINNING = Text("Winning", "Spielende")
PLAIN_AID = Text("Catan: player aid", "Catan: Spielhilfe")
SCENARIO_AID = Text("Player aid: the rules of this scenario", "Spielhilfe: die Regeln dieses Szenarios")
HOUSE_RULE = Text("House rule", "Hausregel")
HOUSE_RULES = Text("House rules", "Hausregeln")

PLAN = Text("Board set-up", "Aufbau des Spielplans")
PLAN_OF = Text("Board set-up: {name}", "Spielplan: {name}")
TILES = Text("Hexes ({n})", "Felder ({n})")
CHIPS = Text("Number chips ({n})", "Zahlenchips ({n})")
HARBOURS = Text("Harbours ({n})", "Häfen ({n})")
SCENARIO = Text("Scenario", "Szenario")
RULES = Text("Rules", "Regeln")
START = Text("At the start", "Zu Beginn")
ROBBER_LETTER = Text("R", "R")
PIRATE_LETTER = Text("P", "S")
ROBBER_ON = Text("The robber stands on {hex}.", "Der Räuber steht auf {hex}.")
PIRATE_ON = Text("The pirate stands on {hex}.", "Der Seeräuber steht auf {hex}.")
ROBBER_OFF = Text("The robber is off the board.", "Der Räuber steht neben dem Spielplan.")
PIRATE_OFF = Text("The pirate is off the board.", "Der Seeräuber steht neben dem Spielplan.")
PLAN_NEEDS_A_MAP = Text(
    "--pdf needs a map, as in “map pharos --pdf plan.pdf”.",
    "Für --pdf fehlt der Spielplan, zum Beispiel „map pharos --pdf plan.pdf“.",
)
