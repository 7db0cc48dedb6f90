"""The page with the two links."""

from catan_wonders.kit.words import Text

FOR_PLAYERS = Text("Play: for the players' phones", "Mitspielen: für eure Handys")
FOR_WATCHERS = Text("Watch: for a television or a guest", "Zuschauen: für Fernseher und Gäste")
WAITING = Text(
    "Scan a code with a phone that is on the same Wi-Fi as this computer.",
    "Scanne einen Code mit einem Handy, das im selben WLAN ist wie dieser Computer.",
)
AWAY = Text("{who} (away)", "{who} (gerade weg)")
NO_ROOM = Text(
    "The codes need a larger window. The links can be typed, too.",
    "Die Codes brauchen ein größeres Fenster. Die Links lassen sich auch abtippen.",
)

NEXT_ADDRESS = Text("next address", "nächste Adresse")
RENEW = Text("new links", "neue Links")
STOP = Text("stop serving", "Freigabe beenden")
OTHER_CODE = Text("other code", "anderer Code")
INVERT = Text("invert", "umkehren")

NO_OTHER_ADDRESS = Text(
    "This computer has no other address on a private network.",
    "Dieser Computer hat keine weitere Adresse in einem privaten Netzwerk.",
)
MOVED = Text("Now on {where}. Scan the code again.", "Jetzt unter {where}. Scanne den Code noch einmal.")
RENEW_WARNING = Text(
    "The present links stop working, and every phone and television has to join again.",
    "Die bisherigen Links gelten dann nicht mehr. Alle Handys und Fernseher müssen neu beitreten.",
)
RENEW_NOW = Text("make new links", "neue Links erstellen")
RENEWED = Text(
    "These are the new links. The old ones no longer work.", "Das sind die neuen Links. Die alten gelten nicht mehr."
)
STOPPED = Text(
    "The game is no longer served. Q serves it again, with the same links.",
    "Die Freigabe ist beendet. Q gibt das Spiel mit denselben Links wieder frei.",
)
SERVED_AGAIN = Text(
    "Served to phones again, on {where}. Q shows the links.",
    "Wieder für Handys freigegeben, unter {where}. Q zeigt die Links.",
)
NOT_SERVED_AGAIN = Text("The game is not served to phones.", "Das Spiel ist nicht für Handys freigegeben.")
FROM_PREFERENCES = Text(
    "The address is the “host” in preferences.json, in {folder}.",
    "Die Adresse steht als „host“ in preferences.json im Ordner {folder}.",
)
NO_HOST = Text("This window cannot serve phones.", "Dieses Fenster kann das Spiel nicht für Handys freigeben.")
