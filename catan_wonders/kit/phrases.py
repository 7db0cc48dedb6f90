"""What the shared parts say."""

import errno
import os
import sys

from catan_wonders.kit.words import Text

UNREADABLE = Text("The file cannot be read: {cause}.", "Die Datei lässt sich nicht lesen: {cause}.")
UNWRITABLE = Text("{path} cannot be written: {cause}.", "{path} lässt sich nicht schreiben: {cause}.")
NO_OUTPUT = Text("The output cannot be written: {cause}.", "Die Ausgabe lässt sich nicht schreiben: {cause}.")
SYSTEM_REFUSES = Text("The system reports an error: {cause}.", "Das System meldet einen Fehler: {cause}.")
NO_HOME = Text(
    "CATAN_WONDERS_HOME is “{path}”, but that user's home folder is unknown. Give the folder's full path.",
    "CATAN_WONDERS_HOME ist „{path}“, aber diesen Benutzerordner gibt es nicht. Gib den vollständigen Pfad an.",
)
NO_FOLDER = Text("There is no folder {path}.", "Den Ordner {path} gibt es nicht.")
OTHER_FILE = Text(
    "{path} holds something else and was left alone. Choose another name.",
    "{path} enthält etwas anderes und bleibt unverändert. Wähle einen anderen Namen.",
)
NOT_TEXT = Text("This is not text: it holds zero bytes.", "Das ist keine Textdatei, denn sie enthält Null-Bytes.")
FILE_TOO_LARGE = Text("The file is over the limit of 5 MB.", "Die Datei überschreitet die Grenze von 5 MB.")
TOO_MANY_ENTRIES = Text(
    "The game is over the limit of 50,000 entries.", "Das Spiel überschreitet die Grenze von 50.000 Einträgen."
)
OPEN_QUOTE = Text("The quotation mark in {word} is never closed.", "Das Anführungszeichen in {word} bleibt offen.")
BAD_TIME = Text(
    "“@{word}” is not a time. Write it like @2026-12-25T19:04:11+01:00.",
    "„@{word}“ ist keine Zeitangabe. Schreibe sie so: @2026-12-25T19:04:11+01:00.",
)
DID_YOU_MEAN = Text("Did you mean “{word}”?", "Meintest du „{word}“?")
NEWER_FORMAT = Text(
    "This file is in the newer format version {found}; this release reads up to version {newest}. "
    "Update catan-wonders. The file was left alone.",
    "Diese Datei hat die neuere Formatversion {found}; dieses Programm liest bis Version {newest}. Aktualisiere bitte "
    "catan-wonders. Die Datei bleibt unverändert.",
)
BAD_FORMAT = Text("The first line should read “{example}”.", "Die erste Zeile sollte „{example}“ lauten.")

PREFERENCES_BROKEN = Text(
    "{path} has a mistake in or just before line {line}. Until you mend it, the file is left alone, the usual "
    "settings apply, and no change to them is remembered. Games are saved as ever.",
    "{path} enthält in oder kurz vor Zeile {line} einen Fehler. Bis du ihn behebst, bleibt die Datei unverändert, es "
    "gelten die Standardeinstellungen, und geänderte merkt sich das Programm nicht. Spiele werden "
    "weiterhin gespeichert.",
)
PREFERENCES_UNREADABLE = Text(
    "{path} cannot be read: {cause}. The usual settings apply.",
    "{path} lässt sich nicht lesen: {cause}. Es gelten die Standardeinstellungen.",
)
PREFERENCES_WRONG = Text(
    "In {path}, what stands after {names} cannot be used, so the usual setting applies.",
    "In {path} steht bei {names} ein ungültiger Wert. Dafür gilt die Standardeinstellung.",
)

NAME_TOO_LONG = Text(
    "The name “{name}” is over the limit of {most} characters.",
    "Der Name „{name}“ überschreitet die Grenze von {most} Zeichen.",
)
BAD_NAME = Text(
    "“{name}” cannot be a name: it is empty or holds a control character.",
    "„{name}“ geht nicht als Name: Er ist leer oder enthält ein Steuerzeichen.",
)
SAME_NAME = Text("Two players are called “{name}”.", "Der Name „{name}“ kommt zweimal vor.")
RESERVED_NAME = Text(
    '“{name}” is a word of the notation. As a name it needs quotation marks: "{name}".',
    '„{name}“ ist ein Wort der Notation. Als Name braucht es Anführungszeichen: "{name}".',
)
PLAYER_COUNT = Text("A game has 2 to {most} players, not {found}.", "Es spielen 2 bis {most} Personen, nicht {found}.")
UNKNOWN_COLOUR = Text("“{word}” is not a colour ({known}).", "„{word}“ ist keine Farbe ({known}).")
SAME_COLOUR = Text("Two players are {colour}.", "Die Farbe {colour} kommt zweimal vor.")
SEVERAL_PLAYERS = Text("“{word}” fits several players: {names}.", "„{word}“ passt auf mehrere Personen: {names}.")
UNKNOWN_PLAYER = Text("“{word}” is not one of the players ({names}).", "„{word}“ spielt nicht mit ({names}).")

IN_USE = Text(
    "This game is open in another window. Go on there, or close that window first.",
    "Dieses Spiel ist in einem anderen Fenster offen. Spiele dort weiter oder schließe es zuerst.",
)
NOT_SAVED = Text(
    "NOT SAVED: {cause}. Play on: the program keeps trying to save.",
    "NICHT GESPEICHERT: {cause}. Du kannst weiterspielen. Das Programm versucht es immer wieder.",
)
SAVED_AGAIN = Text(
    "Saving works again: the whole game is on disk.", "Das Speichern klappt wieder. Das ganze Spiel ist gesichert."
)
SAVED_ANEW = Text(
    "The game's file had disappeared, so the whole game was saved again in {path}.",
    "Die Datei des Spiels war verschwunden. Das ganze Spiel wurde erneut in {path} gespeichert.",
)
OPEN_ELSEWHERE = Text("another window has opened the file", "ein anderes Fenster hat die Datei geöffnet")
SAVED_ELSEWHERE = Text(
    "Another program changed the file, so it was left alone. This game goes on in {path}.",
    "Ein anderes Programm hat die Datei geändert; sie bleibt, wie sie ist. Dieses Spiel geht in {path} weiter.",
)
RESCUED = Text(
    "The game could not be saved in its own file. It was saved in {path}.",
    "Das Spiel ließ sich nicht in seiner Datei speichern. Es liegt jetzt in {path}.",
)
MOVES_LOST = Text(
    "The latest moves could not be saved anywhere. They are missing from {path}.",
    "Die letzten Züge ließen sich nirgends speichern. Sie fehlen in {path}.",
)
PLAY_NEEDS_FILE = Text(
    "“play” saves its game, so it needs an ordinary file.", "„play“ speichert und braucht eine gewöhnliche Datei."
)
NEW_GAME = Text("New game", "Neues Spiel")
QUIT = Text("Quit", "Beenden")
LEFT_ALONE = Text("The file stays as it is.", "Die Datei bleibt, wie sie ist.")
GO_ON_IN_COPY = Text(
    "Go on from before line {line}, in a copy", "In einer Kopie mit dem Stand vor Zeile {line} weiterspielen"
)
UNSAVED_MOVES = Text(
    "The latest moves are not saved. If you leave now, they are lost.",
    "Die letzten Züge sind nicht gespeichert. Wenn du das Spiel jetzt verlässt, gehen sie verloren.",
)
PLAY_ON = Text("Play on", "Weiterspielen")
SAVE_ELSEWHERE = Text("Save somewhere else", "Woanders speichern")
WHICH_FILE = Text("In which new file?", "In welcher neuen Datei?")
EXISTS = Text("{path} exists already. Name a new file.", "{path} gibt es schon. Nenne eine neue Datei.")
LEAVE_UNSAVED = Text("Leave, and lose the unsaved moves", "Verlassen und die ungespeicherten Züge verlieren")

NO_TERMINAL = Text(
    "The screen needs a terminal. Start catan-wonders in a terminal window, without a pipe or redirection.",
    "Das Programm braucht dafür ein Terminal. Starte catan-wonders in einem Terminalfenster, ohne Pipe oder Umleitung.",
)
TOO_SMALL = Text(
    "The window is too small. Make it 80×24 or larger. Until then, keys do nothing.",
    "Das Fenster ist zu klein. Vergrößere es auf mindestens 80×24. Bis dahin bewirken Tasten nichts.",
)
NOT_UTF8 = Text(
    "The terminal sent a character that is not UTF-8, so it was ignored. Set the terminal to UTF-8.",
    "Das Terminal hat ein Zeichen gesendet, das kein UTF-8 ist. Es wurde ignoriert. Stelle das Terminal auf UTF-8 um.",
)
CRASHED = Text(
    "The screen hit a fault; the game is safe. Check the last entry and play on. Please report {path}.",
    "In der Anzeige ist ein Fehler aufgetreten, aber das Spiel ist gesichert. Prüfe den letzten Eintrag und spiel "
    "weiter. Bitte melde {path}.",
)
CRASHED_FOR_GOOD = Text(
    "The screen hit a fault and had to close. Start again to resume the saved game. Please report {path}.",
    "Das Programm musste wegen eines Fehlers beendet werden. Ein Neustart setzt das gespeicherte Spiel fort. Bitte "
    "melde {path}.",
)
ONLY_FIRST_LINE = Text(
    "This field takes one line, so only the first line was pasted.",
    "In dieses Feld passt nur eine Zeile. Deshalb wurde nur die erste eingefügt.",
)
BACK = Text("back", "zurück")
CHOOSE = Text("choose", "wählen")
SCROLL = Text("scroll", "blättern")
DONE = Text("done", "fertig")
ENTER_CLOSES = Text("Press Enter to close this window.", "Drück Enter, um dieses Fenster zu schließen.")

_CAUSES = {
    errno.ENOENT: Text("it does not exist", "sie existiert nicht"),
    errno.EISDIR: Text("it is a folder", "sie ist ein Ordner"),
    errno.ENOTDIR: Text("a file stands where its folder should be", "statt des Ordners liegt dort eine Datei"),
    errno.EEXIST: Text("a file stands where its folder should be", "statt des Ordners liegt dort eine Datei"),
    errno.EACCES: Text("permission is missing (read-only?)", "die Berechtigung fehlt (schreibgeschützt?)"),
    errno.EPERM: Text("permission is missing (read-only?)", "die Berechtigung fehlt (schreibgeschützt?)"),
    errno.EROFS: Text("the folder is read-only", "der Ordner ist schreibgeschützt"),
    errno.ENOSPC: Text("the disk is full", "der Datenträger ist voll"),
    errno.EDQUOT: Text("your share of the disk is used up", "dein Speicherkontingent ist aufgebraucht"),
    errno.ENAMETOOLONG: Text("the name is too long", "der Name ist zu lang"),
    errno.ELOOP: Text("its links lead in a circle", "die Verknüpfungen führen im Kreis"),
    errno.ENXIO: Text("no program is at its other end", "am anderen Ende ist kein Programm"),
    errno.EBADF: Text("it is closed", "sie ist geschlossen"),
    errno.EIO: Text("the device does not answer", "das Gerät antwortet nicht"),
    errno.EFBIG: Text("the file may not grow any larger", "die Datei darf nicht größer werden"),
}
_OPEN_IN_A_PROGRAM = Text(
    "another program, such as Excel, has it open", "sie ist in einem anderen Programm geöffnet, etwa in Excel"
)


def cause(error: OSError) -> str:
    if sys.platform == "win32" and isinstance(error, PermissionError):
        # Windows gives the same error for a file that is open elsewhere as for one that is read-only.
        path = error.filename2 or error.filename or ""
        if os.path.isfile(path) and os.access(path, os.W_OK):  # noqa: PTH113 (Path.is_file can raise)
            return _OPEN_IN_A_PROGRAM()
    known = _CAUSES.get(error.errno or 0)
    return known() if known else error.strerror or str(error)
