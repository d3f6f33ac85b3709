"""The two armies on an empty 44" by 30" table. Player 0 has the top half."""

from tests.table import Table

STORMCAST, SKAVEN = "stormcast-1000", "skaven-1000"


def war(ours, theirs):
    t = Table(ours, theirs, battlepack="border-war")
    t.set_mark("command points", 4)
    return t
