"""The hex map.

The ground is drawn with half blocks: a terminal cell is two pixels, one above the other. All text on it is a `Sign`
in a `Lettering`, which gives no cell away twice. Where a sign that must be shown finds no room, the view takes a
wider scale, and pans if it has to.
"""
