"""The order in which modifiers are worked out, so that no condition waits on its own answer.

1. Which abilities are in force (`modifiers.is_live`). This reads no modifier.
2. Keywords (`unit_keywords`). A rule's condition sees the keywords that other rules give and take,
   but not its own, and sees every number and flag as printed.
3. Numbers and flags (`modifiers.ask`). A condition sees all keywords and the other numbers, but
   sees as printed any number that is still being worked out.
"""

import threading


class _Working(threading.local):
    """The stats and keyword effects that this thread is in the middle of, the outermost first.

    It is kept apart from `State`, which a question must not change.
    """

    def __init__(self) -> None:
        self.on: list[object] = []


working = _Working()
