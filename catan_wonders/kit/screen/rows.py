from catan_wonders.kit.rows import *  # noqa: F403
