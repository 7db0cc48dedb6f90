"""Every text of the product stands in both languages, with the same blanks."""

import importlib
import pkgutil
from string import Formatter

import catan_wonders
from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.features.words import NO_SIGN


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_both_languages_fill_the_same_blanks():
    names = [module.name for module in pkgutil.walk_packages(catan_wonders.__path__, "catan_wonders.")]
    modules = [importlib.import_module(name) for name in names if not name.endswith("__main__")]
    texts = {text for module in modules for text in texts_in(vars(module))}
    texts.discard(NO_SIGN)
    assert len(texts) > 900
    assert [text for text in texts if not (text.en and text.de) or blanks(text.en) != blanks(text.de)] == []
