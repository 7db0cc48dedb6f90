"""Signs for a terminal that has only ASCII."""

# One character for one, so that columns keep their width. Lines and blocks that are not listed become + and #.
_ASCII = dict.fromkeys(range(0x2500, 0x2580), ord("+")) | dict.fromkeys(range(0x2580, 0x25A0), ord("#"))
_ASCII |= str.maketrans("─━╸╺▔▁│┃▌▏▕▎▊┄┆░╱╲", "------|||||||.:./\\")
_ASCII |= str.maketrans("▶◀▼·•–—…→←↑↓↔×✓✗★♜●○◆▲“”„’⏎⌫≈›", '><v.*--.><^v=x+x*W*o*^"""\'<<~>')
_ASCII |= str.maketrans("♣■‡∴☻⚑⅓✪⊘⌂°↖↗↙↘", '&#":!%3+;=`' + "\\//\\")


def in_ascii(text: str) -> str:
    """Letters stay as they are."""
    return text.translate(_ASCII)
