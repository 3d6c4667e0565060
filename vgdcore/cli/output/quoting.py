"""Words that we suggest, as they must be typed in this system's shell."""

from __future__ import annotations

import os
import re
import shlex


def as_typed(*words: str) -> str:
    """The words with spaces between them, each quoted if the shell would change it."""
    return " ".join(map(quoted_for_windows if os.name == "nt" else shlex.quote, words))


def quoted_for_windows(word: str) -> str:
    """The word in double quotes if it needs any: cmd.exe would keep single ones."""
    if re.fullmatch(r"[\w+,./:=\\-]+", word):
        return word
    # Backslashes are doubled only before a quote. A doubled quote leaves cmd.exe inside the quotes.
    escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""')
    return f'"{escaped}"'
