"""What the host tells a browser or a script, and what `serve` prints."""

from catan_wonders.kit.words import Counted, Text

WRONG_LINK = Text(
    "There is no game at this link. Scan the code on the laptop again.",
    "Unter diesem Link gibt es kein Spiel. Scanne den Code am Laptop noch einmal.",
)
TOO_MANY_GUESSES = Text("Too many wrong links. Wait a moment.", "Zu viele falsche Links. Warte einen Moment.")
WRONG_HOST = Text(
    "That is neither an address nor a name of this computer.",
    "Das ist weder eine Adresse noch ein Name dieses Computers.",
)
WRONG_ORIGIN = Text("The request comes from another site.", "Die Anfrage kommt von einer fremden Seite.")
ONLY_WATCHING = Text("This link is for watching only.", "Mit diesem Link kann man nur zuschauen.")
NO_ROUTE = Text("This link has no such page.", "Diese Seite gibt es unter dem Link nicht.")
WRONG_METHOD = Text("This page does not take {method}.", "Diese Seite nimmt {method} nicht an.")
TOO_LARGE = Text("A request may have {kb} kB at most.", "Eine Anfrage darf höchstens {kb} kB groß sein.")
TOO_SLOW = Text("The request did not arrive in full.", "Die Anfrage ist nicht vollständig angekommen.")
TOO_FAST = Text(
    "One device may make {most} entries a second at most.",
    "Ein Gerät darf höchstens {most} Einträge pro Sekunde senden.",
)
TOO_MANY_PAGES = Text(
    "{most} pages are open on this link already. Close one of them.",
    "Mit diesem Link sind schon {most} Seiten geöffnet. Schließe eine davon.",
)
NOT_JSON = Text("The request must be a JSON object in UTF-8.", "Die Anfrage muss ein JSON-Objekt in UTF-8 sein.")
NOT_TEXT = Text(
    "The request holds a control character or a lone surrogate.",
    "Die Anfrage enthält ein Steuerzeichen oder ein ungültiges Zeichen.",
)
NEEDS_FIELD = Text("The request needs “{field}”, as a text.", "Der Anfrage fehlt „{field}“ als Text.")
NOT_ONE_ENTRY = Text(
    "“entry” must be one entry, such as “Anna roll 8”.", "„entry“ muss genau ein Eintrag sein, etwa „Anna würfelt 8“."
)
NO_SUCH_SEAT = Text(
    "“{name}” does not play. The players are {players}.", "„{name}“ spielt nicht mit. Es spielen {players}."
)
ONLY_ON_THE_LAPTOP = Text("This can only be entered on the laptop.", "Das lässt sich nur am Laptop eintragen.")
FAULT = Text("The program on the laptop ran into a fault.", "Im Programm auf dem Laptop ist ein Fehler aufgetreten.")
FAULT_REPORTED = Text(
    "Serving the phones ran into a fault in this program. The details are in {path}.",
    "Bei der Freigabe für die Handys ist ein Programmfehler aufgetreten. Die Einzelheiten stehen in {path}.",
)

PORT_IN_USE = Text(
    "Port {port} is in use. Name another one, or leave out --port.",
    "Port {port} ist belegt. Nenne einen anderen oder lass --port weg.",
)
NOT_AN_ADDRESS = Text(
    "“{address}” is not an address of this computer. It has {addresses}.",
    "„{address}“ ist keine Adresse dieses Computers. Er hat {addresses}.",
)
CANNOT_LISTEN = Text(
    "The game cannot be served on {address}, port {port}: {cause}",
    "Das Spiel lässt sich auf {address}, Port {port}, nicht freigeben: {cause}",
)
LINKS_NOT_KEPT = Text(
    "The links could not be saved ({cause}), so they will be different after a restart.",
    "Die Links ließen sich nicht speichern ({cause}). Nach einem Neustart gelten deshalb andere.",
)

NO_GAME = Text(
    "There is no unfinished game. Name a file, or add --new to set one up on the phones.",
    "Es gibt kein laufendes Spiel. Nenne eine Datei, oder hänge --new an, um eines auf den Handys einzurichten.",
)
NO_GAME_IN_FILE = Text(
    "There is no game in this file. Add --new to set one up on the phones.",
    "Diese Datei enthält kein Spiel. Hänge --new an, um eines auf den Handys einzurichten.",
)
NO_GAME_YET = Text(
    "There is no game yet. Set one up on the play page.",
    "Es läuft noch kein Spiel. Richte eines auf der Seite zum Mitspielen ein.",
)
SERVING_NO_GAME = Text(
    "Scan the code for playing, and set up a game. Ctrl+C stops serving.",
    "Scannt den Code zum Mitspielen und richtet ein Spiel ein. Strg+C beendet die Freigabe.",
)
MAY_FALL_ASLEEP = Text(
    "This computer could not be kept awake. If it sleeps, the phones are cut off, so switch off its sleep mode.",
    "Dieser Computer lässt sich nicht wach halten. Schalte seinen Ruhezustand ab, sonst verlieren die Handys die "
    "Verbindung.",
)
SERVING = Text("Serving {path}. Ctrl+C stops it.", "{path} ist freigegeben. Strg+C beendet die Freigabe.")
PLAY = Text("Play", "Mitspielen")
WATCH = Text("Watch", "Zuschauen")
ONLY_HERE = Text("this computer only", "nur dieser Computer")
NO_NETWORK = Text(
    "No phone can reach this address. Is this computer on the home network?",
    "Unter dieser Adresse kann kein Handy das Spiel erreichen. Ist dieser Computer im Heimnetz?",
)
PHONES = Counted(Text("a phone", "ein Handy"), Text("{n} phones", "{n} Handys"))
WATCHERS = Counted(
    Text("a television or guest", "ein Fernseher oder Gast"),
    Text("{n} televisions or guests", "{n} Fernseher oder Gäste"),
)
JOINED = Text("Joined:", "Dabei:")
NOBODY_CAME = Text(
    "Nobody has joined. The phone may be on another Wi-Fi or a guest network, or this computer's firewall blocks it.",
    "Noch ist niemand dabei. Vielleicht ist das Handy in einem anderen WLAN oder im Gastnetz, oder die Firewall dieses "
    "Computers blockiert es.",
)
