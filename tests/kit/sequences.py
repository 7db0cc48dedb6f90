"""What terminals send, and what the screen is to make of it."""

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
    b"\x1bU",
    "\x1bö".encode(),
    b"\x1b[1;3A",
    b"\x1b[52;3u",
    b"\x1b[52;9u",  # Super+4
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
    b"\x1bP1+r544e=787465726d2d323536636f6c6f72;436f=323536\x1b\\",  # longer than Textual looks ahead
    b"\x1b_Gi=4;OK\x1b\\",
    b"\xc2\x9b?62;4c",
    b"\x1b[I",  # the focus comes and goes
    b"\x1b[O",
    b"\x1b[201~",  # the end of a paste that never began
    b"\x1bO2R",  # sequences that nobody knows
    b"\x1b(8",
    b"\x1b[4;5;6;8;9 q",
]

MEANINGS = {
    b"\x1b[A": "up",
    b"\x1bOD": "left",
    b"\x1bOP": "f1",
    b"\x1bOM": "enter",
    b"\x1b[Z": "shift+tab",
    b"\x1b[9;2u": "shift+tab",
    b"\x1b[3~": "delete",
    b"\x1b[6~": "pagedown",
    b"\x1b[1;5C": "ctrl+right",
    b"\x1b[1;129B": "down",  # with Num Lock
    b"\x1b[27u": "escape",
    b"\x1b[122;5u": "ctrl+z",
    b"\x1b[57407;129u": "8",  # on the keypad
    b"\x1b[57414u": "enter",
    b"\x1b[55;2;47u": "/",  # Shift+7 on a German keyboard
    b"\x1b[117;2;85u": "U",
    "ö".encode(): "ö",
    "李".encode(): "李",
    "🐑".encode(): "🐑",
    b"\x1b[52;2u": "shift+4",
    b"\x1b[24~": "f12",
    # Without Kitty's protocol, Textual reports these chords with Alt as other keys.
    b"\x1bb": "ctrl+left",
    b"\x1b\x7f": "ctrl+w",
    b"\x1b\r": "enter",
}

ALL = {sequence: [] for sequence in NOTHING} | {sequence: [meaning] for sequence, meaning in MEANINGS.items()}
