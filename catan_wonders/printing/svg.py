"""A picture as SVG."""

from xml.sax.saxutils import escape

from catan_wonders.printing.pictures import PICTURES
from catan_wonders.printing.shapes import SIDE, Picture, Shape
from catan_wonders.text.rulebook import WONDERS


def wonder_svg(id: str) -> str:
    """A wonder's picture as a whole SVG document, titled in the reader's language. It needs no reportlab."""
    return as_svg(PICTURES[id], WONDERS[id].name())


def as_svg(picture: Picture, title: str) -> str:
    top, bottom = picture.sky
    sky = f"sky-{top[1:]}-{bottom[1:]}"  # several pictures may share one web page
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}" width="200" height="200" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(title)}</title>",
        f'<linearGradient id="{sky}" x2="0" y2="1">'
        f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>',
        f'<rect width="{SIDE}" height="{SIDE}" fill="url(#{sky})"/>',
        *map(_path, picture.shapes),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _path(shape: Shape) -> str:
    steps = "".join(verb + " ".join(f"{short(x)} {short(y)}" for x, y in points) for verb, points in shape.steps)
    paint = f'fill="{shape.colour}"'
    if shape.width is not None:
        paint = f'fill="none" stroke="{shape.colour}" stroke-width="{short(shape.width)}"'
    opacity = f' opacity="{shape.opacity}"' if shape.opacity < 1 else ""
    return f'<path d="{steps}" {paint}{opacity}/>'


def short(number: float) -> str:
    return f"{round(number, 2) + 0:g}"
