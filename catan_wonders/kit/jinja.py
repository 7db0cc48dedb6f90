"""How every template is read."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def environment_of(package: str | None, lstrip_blocks: bool = True, keep_trailing_newline: bool = False) -> Environment:
    """For the folder `templates` of that package. Values are escaped, so that players' names stay text."""
    assert package
    return Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=lstrip_blocks,
        keep_trailing_newline=keep_trailing_newline,
    )
