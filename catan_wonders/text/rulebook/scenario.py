"""What holds for every wonder: building one, and losing it."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import Topic, product, ruling, scenario

GENERAL = Topic(
    "wonders",
    Text("Wonders", "Weltwunder"),
    (
        scenario(
            "wonders.game",
            "The fan scenario “Weltwunder” adds seven wonders to Catan with Seafarers. It is meant for four players "
            "and takes about two hours. Any map will do that has a desert; several deserts are better.",
            "Das Fan-Szenario „Weltwunder“ ergänzt Catan mit Seefahrern um sieben Weltwunder. Es ist für vier "
            "Personen gedacht und dauert etwa zwei Stunden. Jeder Spielplan mit einer Wüste eignet sich; mehrere "
            "Wüsten sind besser.",
        ),
        scenario(
            "wonders.price",
            "For 2 wool, 1 grain, 2 brick and 2 ore you build an unbuilt wonder of your choice.",
            "Für 2 Wolle, 1 Getreide, 2 Lehm und 2 Erz baust du ein noch freies Weltwunder deiner Wahl.",
        ),
        scenario(
            "wonders.once",
            "No wonder can be on the board twice.",
            "Kein Weltwunder kann zweimal auf dem Spielplan stehen.",
        ),
        scenario(
            "wonders.site",
            "Every wonder needs a city of yours, not just a settlement. Depending on the wonder, it goes in that city "
            "or on a land hex next to it.",
            "Jedes Weltwunder braucht eine Stadt von dir, eine Siedlung reicht nicht. Je nach Weltwunder kommt es in "
            "diese Stadt oder auf ein Landfeld daneben.",
        ),
        scenario(
            "wonders.card",
            "To mark a wonder, slip its card (2.4 × 3.1 cm) beneath the city or the number chip.",
            "Um ein Weltwunder zu markieren, schiebst du seine Karte (2,4 × 3,1 cm) unter die Stadt oder den "
            "Zahlenchip.",
        ),
        scenario(
            "wonders.points",
            "While you own a wonder, it gives you 1 victory point. The Oracle gives 2.",
            "Solange dir ein Weltwunder gehört, bringt es dir 1 Siegpunkt. Das Orakel bringt 2.",
        ),
        scenario(
            "wonders.target",
            "You normally win with 15 points.",
            "Normalerweise gewinnst du mit 15 Siegpunkten.",
            setting="target",
        ),
        ruling(
            "wonders.win",
            "Normally you win the moment you have enough points, even during someone else's turn.",
            "Normalerweise gewinnst du, sobald du genug Siegpunkte hast, auch wenn du nicht am Zug bist.",
            setting="win",
        ),
        ruling(
            "wonders.when",
            "Once you have rolled in your turn, you may build as many wonders as you can pay for.",
            "Hast du in deinem Zug gewürfelt, darfst du so viele Weltwunder bauen, wie du bezahlen kannst.",
        ),
        ruling(
            "wonders.shared",
            "Normally, wonders may share a city or a hex, no matter who owns them.",
            "Normalerweise dürfen sich Weltwunder eine Stadt oder ein Feld teilen, egal wem sie gehören.",
            setting="shared-sites",
        ),
        ruling(
            "wonders.harbour",
            "A city has a harbour if it stands on either of that harbour's two corners.",
            "Eine Stadt ist eine Hafenstadt, wenn sie auf einer der beiden Kreuzungen eines Hafens steht.",
        ),
        scenario(
            "wonders.robber",
            "The Pyramids, the Library and the Gardens sleep while the robber is on their hex. He does nothing to the "
            "other four wonders.",
            "Pyramiden, Bibliothek und Gärten ruhen, solange der Räuber auf ihrem Feld steht. Den anderen vier "
            "Weltwundern kann er nichts anhaben.",
        ),
        ruling(
            "wonders.suspend",
            "A wonder that the robber puts to sleep loses its effect but keeps its points. You may build on his hex.",
            "Ruht ein Weltwunder wegen des Räubers, verliert es seine Wirkung, behält aber seine Siegpunkte. Du darfst "
            "ein Weltwunder auch auf dem Feld des Räubers bauen.",
        ),
        ruling(
            "wonders.open-points",
            "When a rule asks who has more or fewer points, leave out point cards that are still hidden.",
            "Fragt eine Regel, wer mehr oder weniger Siegpunkte hat, bleiben verdeckte Siegpunktkarten außen vor.",
        ),
        product(
            "wonders.off",
            "With wonders switched off you play plain Catan, and none can be built, stolen or destroyed.",
            "Sind die Weltwunder ausgeschaltet, spielst du gewöhnliches Catan: Keines wird gebaut, gestohlen oder "
            "zerstört.",
            setting="wonders",
        ),
    ),
)

THEFT = Topic(
    "theft",
    Text("Theft and destruction", "Diebstahl und Zerstörung"),
    (
        scenario(
            "theft.steal",
            "Play 3 knights together to steal an opponent's wonder. You put it up on a site of yours that meets its "
            "conditions.",
            "Spielst du 3 Ritter auf einmal, stiehlst du ein fremdes Weltwunder. Du errichtest es auf einem eigenen "
            "Bauplatz, der seine Bedingungen erfüllt.",
        ),
        scenario(
            "theft.destroy",
            "Play 2 knights together to destroy an opponent's wonder. After that, anybody can build it anew.",
            "Spielst du 2 Ritter auf einmal, zerstörst du ein fremdes Weltwunder. Danach dürfen es alle neu bauen.",
        ),
        scenario(
            "theft.deck",
            "Knights used against a wonder return to the deck and add nothing to your army.",
            "Ritter, die du gegen ein Weltwunder spielst, kommen zurück in den Stapel und zählen nicht für die Größte "
            "Rittermacht.",
        ),
        ruling(
            "theft.shuffle",
            "Shuffle the deck when knights return to it.",
            "Kommen Ritter zurück in den Stapel, mischst du ihn.",
        ),
        ruling(
            "theft.knights",
            "To attack a wonder you need unplayed knights bought in earlier turns. The attack is your development "
            "card for the turn, and may come before or after you roll.",
            "Für den Angriff auf ein Weltwunder brauchst du ungespielte Ritter aus früheren Zügen. Er gilt als deine "
            "Entwicklungskarte dieses Zuges und geht vor oder nach dem Würfeln.",
        ),
        ruling(
            "theft.free",
            "An attack on a wonder costs no resources, and the robber stays where he is.",
            "Ein Angriff auf ein Weltwunder kostet keine Rohstoffe, und der Räuber bleibt stehen.",
        ),
        ruling(
            "theft.site",
            "You can only steal a wonder for which you have a site. You cannot steal or destroy your own.",
            "Stehlen kannst du ein Weltwunder nur, wenn du einen Bauplatz dafür hast. Dein eigenes kannst du weder "
            "stehlen noch zerstören.",
        ),
    ),
)
