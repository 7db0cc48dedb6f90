"""The `catan-wonders` command. Each subcommand imports what it needs, so those without a screen never load Textual."""

import gc
import sys
from importlib import import_module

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
    source = None
    try:
        chosen = take_language(arguments)
        if chosen:
            use_language(chosen)
        if arguments[:1] == ["wall"]:
            from catan_wonders.great_wall.cli import main as wall

            return wall(arguments[1:], chosen)
        options = parse(arguments)
        options.language = chosen
        source = getattr(options, "file", None)
        module, _, function = options.run.partition(":")
        gc.disable()  # what is loaded now stays, so searching it for garbage would only delay the command
        command = getattr(import_module(f"{__name__}.{module}"), function)
        if module != "screen":  # which has more to load, and turns the collector on itself
            gc.enable()
        status: int = command(options)
    except Problem as problem:
        return report(problem, source, "--json" in arguments)
    finally:
        gc.enable()
    return status
