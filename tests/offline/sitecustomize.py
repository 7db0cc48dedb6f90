"""The programs that tests start collect garbage as seldom as the tests do, which saves a tenth of each start."""

import gc

gc.set_threshold(200_000)
