"""The command line's grammar."""

import argparse
import re
from typing import NoReturn

from catan_wonders import __version__
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import did_you_mean
from catan_wonders.kit.words import Language, language
from catan_wonders.text import commands as say

_PDF = "catan-wonders-cards.pdf"
_HIGHEST_PORT = 65535


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("syntax", say.WRONG_CALL(cause=_translated(message), command=self.prog))

    def format_help(self) -> str:
        return _translated(super().format_help())


def _translated(text: str) -> str:
    for pattern, german in say.ARGPARSE_IN_GERMAN.items() if language() == "de" else ():
        text = re.sub(pattern, german, text, flags=re.MULTILINE)
    return text


def _port(word: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", word) or int(word) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(say.WRONG_PORT(word=word, highest=_HIGHEST_PORT))
    return int(word)


def _add_paper(command: argparse.ArgumentParser) -> None:
    command.add_argument("--paper", choices=("a4", "letter"), default="a4", type=str.lower, help=say.PAPER())


def take_language(arguments: list[str]) -> Language | None:
    """Removes `--lang`, which may stand anywhere and is needed before the help is worded."""
    chosen: Language | None = None
    while found := [index for index, word in enumerate(arguments) if word.partition("=")[0] == "--lang"]:
        _, equals, value = arguments.pop(found[0]).partition("=")
        if not equals and found[0] < len(arguments):
            value = arguments.pop(found[0])
        if value.lower() not in ("de", "en"):
            raise Problem("syntax", say.WRONG_LANGUAGE(word=value))
        chosen = "de" if value.lower() == "de" else "en"
    return chosen


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="catan-wonders", description=say.ABOUT(), epilog=say.UNOFFICIAL(), allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"catan-wonders {__version__}", help=say.VERSION())
    parser.add_argument("--lang", choices=("de", "en"), help=say.LANGUAGE())
    parser.set_defaults(run="cli.screen:resume")
    subparsers = parser.add_subparsers(metavar="COMMAND")
    commands: dict[str, argparse.ArgumentParser] = {}

    def command(name: str, run: str, file: bool = False, json: bool = False) -> argparse.ArgumentParser:
        about = say.COMMANDS[name]()
        sub = commands[name] = subparsers.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run)
        if file:
            sub.add_argument("file", metavar="FILE", help=say.FILE() if json else say.PLAY_FILE())
        if json:
            sub.add_argument("--json", action="store_true", help=say.JSON())
        return sub

    command("play", "cli.screen:play", file=True)
    command("demo", "cli.demo:run")

    serve = command("serve", "cli.serve:run")
    serve.add_argument("file", metavar="FILE", nargs="?", help=say.SERVE_FILE())
    serve.add_argument("--new", action="store_true", help=say.SERVE_NEW())
    serve.add_argument("--host", metavar="ADDRESS", help=say.HOST())
    serve.add_argument("--port", metavar="N", type=_port, help=say.PORT())
    serve.add_argument("--json", action="store_true", help=say.SERVE_JSON())

    replay = command("replay", "cli.replay:run", file=True, json=True)
    replay.add_argument("--each", action="store_true", help=say.EACH())

    check = command("check", "cli.check:run", file=True, json=True)
    check.add_argument("player", metavar="PLAYER", nargs="?", help=say.PLAYER())
    check.add_argument("wonder", metavar="WONDER", nargs="?", help=say.WONDER())
    check.add_argument("place", metavar="PLACE", nargs="*", default=[], help=say.PLACE())
    check.add_argument("--advise", action="store_true", help=say.ADVISE())

    maps = command("map", "cli.maps:run")
    maps.add_argument("file", metavar="FILE|NAME", nargs="?", help=say.MAP_NAME())
    maps.add_argument("--seed", type=int, help=say.SEED())
    maps.add_argument("--pdf", metavar="OUT", help=say.MAP_PDF())
    _add_paper(maps)

    stats = command("stats", "cli.stats:run", json=True)
    stats.add_argument("file", metavar="FILE", nargs="?", help=say.STATS_FILE())
    stats.add_argument("--html", metavar="OUT", help=say.HTML())
    stats.add_argument("--bgstats", action="store_true", help=say.BGSTATS())

    history = command("history", "cli.history:run", json=True)
    history.add_argument("paths", metavar="FILE|FOLDER", nargs="*", default=[], help=say.HISTORY_PATHS())
    history.add_argument("--csv", metavar="OUT", help=say.CSV())
    history.add_argument("--html", metavar="OUT", help=say.HTML())

    cards = command("cards", "cli.printing:cards")
    cards.add_argument("out", metavar="OUT.pdf", nargs="?", default=_PDF, help=say.PDF(name=_PDF))
    _add_paper(cards)
    cards.add_argument("--players", type=int, choices=range(2, 7), help=say.PLAYERS())
    cards.add_argument("--game", metavar="FILE", help=say.CARDS_GAME())

    rules = command("rules", "cli.printing:rules")
    rules.add_argument("topic", metavar="TOPIC", nargs="*", default=[], help=say.TOPIC())

    wall = command("wall", "great_wall.cli:run", json=True)
    wall.description = say.ABOUT_WALL()
    wall.add_argument("command", nargs="?", choices=("play", "replay"), help=say.WALL_COMMAND())
    wall.add_argument("file", metavar="FILE", nargs="?", help=say.WALL_FILE())
    wall.add_argument("--each", action="store_true", help=say.EACH())

    if arguments == ["wall", "help"]:
        arguments = ["wall", "--help"]
    if arguments and arguments[0] in commands:  # flags may then stand between the other words
        return commands[arguments[0]].parse_intermixed_args(arguments[1:])
    if arguments and not arguments[0].startswith("-"):
        complaint = say.UNKNOWN_COMMAND(word=arguments[0], known=", ".join(commands))
        raise Problem("syntax", complaint + did_you_mean(arguments[0], commands))
    return parser.parse_args(arguments)
