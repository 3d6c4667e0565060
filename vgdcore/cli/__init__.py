"""The command line, the site builder and the server. Never loaded in the browser."""

import atexit
import gc

# Importing and searching both make many objects and next to no cycles, so collect less often.
gc.set_threshold(100_000)
# The last collection would take a tenth of a short command's time, to free what the exit frees.
atexit.register(gc.freeze)
