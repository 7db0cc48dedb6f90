"""A Textual app with no widgets and one synchronous key handler.

Widgets that take focus lose keys typed while they mount. Here a stack of modes takes each key in order
and draws rows of plain text, so no key is lost and no name is ever read as markup.

bytes → `decoder` → `keys` → `app` → `mode` → `rows` → `painter` → bytes
"""
