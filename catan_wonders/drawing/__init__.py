"""The board as SVG, with cards, dice and icons to match. Markup comes as `markupsafe.Markup`, in the reader's language.

`board_picture(state)` needs nothing else. A live page is put together from parts, none with inline style or script:

Once in a page
    `stylesheet()`        the text of board.css. Every class and id of the drawing starts with `b-`.
    `symbols()`           an invisible <svg> that all the rest refers to. It never changes.
    `wonder_symbols()`    the same for the wonders' pictures. It is the larger one, and may be added later.
    Both belong in the document itself, and not under `display: none`, where browsers drop their gradients.

The board: layers in the page's own <svg>, or in `svg(state, *layers)`
    Each layer is one <g data-layer="…">, named as its function, which a script can replace. From the bottom:
    `ground(board, rotation)`       sea, land, chips and harbours. Send it again only when `ground_key` changes,
                                    as it does when fog is lifted.
    `lit(board, hexes, rotation)`   the hexes that pay, such as `state.last_roll.hexes`.
    `pieces(state, rotation)`       all that players put down. The longest route lies on gold, a ship of a wonder's
                                    line has a star, and a ship that does not count has a cross. `piece_groups` gives
                                    the same in groups, so that a page can be sent only those that changed.
                                    The markers of a scenario are in it, so any entry may change it.
    `starting_pieces(board, rotation)`
                                    in place of `pieces`, before a game.
    `names(board, rotation)`        A1, A2 and so on.
    `targets(board, {place: answer}, rotation, occupied)`
                                    a <use role="button" data-answer x y> for each place. The page's script handles
                                    Enter and Space, and marks the chosen one with `aria-pressed="true"`.
    `description(state)` is the text of the picture's <desc>, for a page that replaces single layers.

`rotation` counts clockwise steps of 60°; text and pieces stay upright. `point(place, rotation)` is a place's x and y
in the units of `view_box(board, rotation)`, as on its target. Neighbouring corners are 60 apart. To zoom, change the
`viewBox`: the sea goes on beyond it.

Beside the board
    `thumbnail(board, label)`       a board in flat colours, for choosing among several.
    `icon(name, colour, label)`     one of `CARDS` or `PIECES`, or a wonder's id. `colour` is a player's.
    `die(face, colour, label)`
    CSS sizes them by `font-size`, or by the classes `b-card`, `b-piece`, `b-wonder` and `b-die`.
    `PAINTS` has each player's colour, and the ink that can be read on it.
"""

from catan_wonders.drawing.geometry import point
from catan_wonders.drawing.paints import PAINTS
from catan_wonders.drawing.picture import board_picture, stylesheet, svg, view_box
from catan_wonders.drawing.playing_pieces import piece_groups, pieces, starting_pieces
from catan_wonders.drawing.sprites import CARDS, PIECES, die, icon, symbols, wonder_symbols
from catan_wonders.drawing.tapping import targets
from catan_wonders.drawing.terrain import ground, ground_key, lit, names
from catan_wonders.drawing.thumbnails import thumbnail
from catan_wonders.text.board_picture import description

__all__ = [
    "CARDS",
    "PAINTS",
    "PIECES",
    "board_picture",
    "description",
    "die",
    "ground",
    "ground_key",
    "icon",
    "lit",
    "names",
    "piece_groups",
    "pieces",
    "point",
    "starting_pieces",
    "stylesheet",
    "svg",
    "symbols",
    "targets",
    "thumbnail",
    "view_box",
    "wonder_symbols",
]
