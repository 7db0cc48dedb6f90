"""What terminals send, and what the screen is to make of it."""

from catan_wonders.kit.screen.keys import Click, Key, Paste

NOTHING = [
    b"\x1b[<35;40;12M",  # the mouse moves
    b"\x1b[<0;40;12m",  # its button comes up
    b"\x1b[<2;40;12M",  # the right button
    b"\x1b[<66;40;12M",  # the wheel, sideways
    b"\x1b[<35;-4;12M",
    b"\x1b[MC48",  # movements in the two older forms
    b"\x1b[MC\xc3\xa4",
    b"\x1b[67;40;12M",
    b"\x1b4",  # chords with Alt
    b"\x1bu",
    b"\x1bb",
    b"\x1b\r",
    b"\x1b\x7f",
    "\x1bö".encode(),
    b"\x1b\x1b[A",
    b"\x1b[1;3A",
    b"\x1b[52;3u",
    b"\x1b[52;3;52u",
    b"\x1b[27;3;52~",
    b"\x1b[52;9u",  # Super+4
    b"\x1b[52;2u",  # Shift+4
    b"\x1b[52;1:3u",  # 4 is released
    b"\x1b[57441;2u",  # Shift, Ctrl and Caps Lock alone
    b"\x1b[57442;5u",
    b"\x1b[57358u",
    b"\x1b[?62;4c",  # replies
    b"\x1b[>41;354;0c",
    b"\x1b[?1u",
    b"\x1b[?2026;2$y",
    b"\x1b[1$u",
    b"\x1b[12;40R",
    b"\x1b[1;2R",
    b"\x1b[48;24;80;480;640t",
    b"\x1b]11;rgb:2828/2424/3434\x07",
    b"\x1b]11;rgb:2828/2424/3434\x1b\\",
    "\x1b]lÜ 8\x1b\\".encode(),
    b"\x1bP>|XTerm(354)\x1b\\",
    b"\x1b_Gi=4;OK\x1b\\",
    b"\x9b?62;4c",
    b"\xc2\x9b?62;4c",
    b"\x9d11;rgb:28\x9c",
    b"\x1b[I",  # the focus comes and goes
    b"\x1b[O",
    b"\x1b[201~",  # the end of a paste that never began
    b"\x1b[[E",  # keys that mean nothing here, and sequences that nobody knows
    b"\x1b[24~",
    b"\x1bOt",
    b"\x1bO2R",
    b"\x1b(8",
    b"\x1b[9999999u",
    b"\x1b[4;5;6;8;9 q",
]

MEANINGS = {
    b"\x1b[A": Key("up"),
    b"\x1bOD": Key("left"),
    b"\x1bOP": Key("f1"),
    b"\x1bOM": Key("enter"),
    b"\x1b[Z": Key("shift+tab"),
    b"\x1b[9;2u": Key("shift+tab"),
    b"\x1b[3~": Key("delete"),
    b"\x1b[6~": Key("pagedown"),
    b"\x1b[1;5C": Key("ctrl+right"),
    b"\x1b[1;129B": Key("down"),  # with Num Lock
    b"\x1b[27u": Key("escape"),
    b"\x1b[122;5u": Key("ctrl+z"),
    b"\x1b[57407;129u": Key("8"),  # on the keypad
    b"\x1b[57414u": Key("enter"),
    b"\x1b[55;2;47u": Key("/"),  # Shift+7 on a German keyboard
    b"\x1b[117;2u": Key("U"),
    "ö".encode(): Key("ö"),
    "李".encode(): Key("李"),
    "🐑".encode(): Key("🐑"),
    b"\x1b[<0;18;2M": Click(17, 1),
    b"\x1b[M 2$": Click(17, 3),
    b"\x1b[<65;18;2M": Key("down"),
    "\x1b[200~8\t9\rJörg\r\n\x11u\n\x1b[201~".encode(): Paste(["8 9", "Jörg", "u", ""]),
    b"\x1b[200~J\xf6rg\x1b[201~": Paste(["Jörg"]),
}

ALL = {sequence: [] for sequence in NOTHING} | {sequence: [meaning] for sequence, meaning in MEANINGS.items()}
