"""The pages while the table is forming, and a phone's ways from one game to another.

They fill the same frame as a game does. All that is asked comes from `play.setup`.
"""

from catan_wonders.web.pages.forming.replying import FormingReplies
from catan_wonders.web.pages.forming.scene import board_of, pictured, scene, shown_game, version

__all__ = ["FormingReplies", "board_of", "pictured", "scene", "shown_game", "version"]
