"""The page. Only `ui` needs a browser."""

import gc

# Starting and searching both make many objects and next to no cycles, so collect less often.
gc.set_threshold(100_000)
