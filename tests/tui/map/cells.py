"""The column and row of a place in a view's last drawing. In a partial map it may be out of view."""


def cell_of(view, place):
    return _in_the_window(view, *view.lettering.cell(place))


def label_cell(view, place):
    return _in_the_window(view, *view.lettering.label_cell(place))


def _in_the_window(view, column, row):
    return column - view.camera.left, row - view.camera.top
