"""`catan-wonders serve`."""

import asyncio
import signal
import sys
from argparse import Namespace
from pathlib import Path

from catan_wonders.kit.console import complain, print_json
from catan_wonders.play import LiveGame, games
from catan_wonders.play.games import Preferences
from catan_wonders.web.host import Host


def run(options: Namespace) -> int:
    preferences = Preferences.load()
    live = games.open_game(Path(options.file or games.saved(preferences)[0]))
    asyncio.run(_serve(live, options, preferences))
    return 0


async def _serve(live: LiveGame, options: Namespace, preferences: Preferences) -> None:
    host = Host(live, options.host or preferences.host, options.port, complain)
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, host.stop)
    print_json({"watch": host.url("watch"), "play": host.url("play")})
    sys.stdout.flush()
    await host.run()
