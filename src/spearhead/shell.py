"""Commands that we print for a person to paste."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    """The words, quoted for this platform's shell."""
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, words))


def _for_windows(word: str) -> str:
    """Double quotes are the only ones that both cmd and PowerShell read.

    `subprocess.list2cmdline` quotes for no shell, and so leaves `&` and `(` bare.
    """
    if re.fullmatch(r"[\w./\\:-]+", word):
        return word
    return '"' + re.sub(r'(\\*)("|$)', r"\1\1\2\2", word) + '"'
