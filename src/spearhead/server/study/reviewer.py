"""Has each finished battle reviewed once, however many people ask."""

import asyncio
from collections import OrderedDict

from spearhead.server.archive import Archive
from spearhead.server.display.listings import summary_json
from spearhead.server.refusals import ForbiddenError
from spearhead.server.study import outbound as out
from spearhead.server.study.queues import Queue
from spearhead.server.study.reviews import review_json

_MOST_KEPT = 20


class Reviewer:
    def __init__(self, archive: Archive, queue: Queue) -> None:
        self._archive, self._queue = archive, queue
        self._reviews: OrderedDict[tuple[str, str], asyncio.Task[out.Findings]] = OrderedDict()

    async def review(self, battle: str) -> out.Review:
        listing = await asyncio.to_thread(self._archive.store.listing, battle)
        if listing.standing.result is None:
            raise ForbiddenError("A battle can be reviewed only once it is over.")
        # A practice battle can be taken back and ended in another way.
        key = battle, listing.updated
        if key not in self._reviews:
            self._reviews[key] = asyncio.create_task(self._work_out(battle))
            if len(self._reviews) > _MOST_KEPT:
                self._reviews.popitem(last=False)
        try:
            found = await asyncio.shield(self._reviews[key])
        except Exception:
            self._reviews.pop(key, None)
            raise
        return {**found, "summary": summary_json(listing, None)}

    async def _work_out(self, battle: str) -> out.Findings:
        record = await asyncio.to_thread(self._archive.export, battle, None)
        return await self._queue.run(review_json, record)
