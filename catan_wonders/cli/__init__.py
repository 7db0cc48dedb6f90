"""The `catan-wonders` command. Each subcommand imports what it needs, so those without a screen never load Textual."""

import sys
from pkgutil import resolve_name

from catan_wonders.cli.arguments import parse, take_language
from catan_wonders.kit.console import guarded, prepare_streams, report
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.words import system_language, use_language


def main(argv: list[str] | None = None) -> int:
    """Runs one command and returns its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    use_language(system_language())
    return guarded(lambda: _run(arguments), "--json" in arguments)


def _run(arguments: list[str]) -> int:
    options = None
    try:
        chosen = take_language(arguments)
        if chosen:
            use_language(chosen)
        options = parse(arguments)
        options.language = chosen
        status: int = resolve_name(f"catan_wonders.{options.run}")(options)
    except Problem as problem:
        return report(problem, getattr(options, "file", None), "--json" in arguments)
    return status
