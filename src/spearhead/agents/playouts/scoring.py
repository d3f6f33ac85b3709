"""What the battleplan scores in the simulator, on Spearhead's scale."""

import numpy as np

from spearhead.agents.estimates import plan_scoring
from spearhead.agents.estimates.ground import Ground
from spearhead.agents.playouts.arrays import Array, column
from spearhead.agents.playouts.board import Board
from spearhead.engine.state import State


class Scoring:
    """`worth` is each site's to each side. The marks on the sites stay as they are now."""

    def __init__(self, state: State, board: Board) -> None:
        ground = board.ground
        self.scale, self._objectives = plan_scoring.scale_of(state.plan), board.objectives
        asked = plan_scoring.is_asked(state.plan)
        self._scorer = plan_scoring.scorer_of(state, ground) if asked else None
        self.worth = [column(plan_scoring.holding_worth(state, ground, side)) for side in (0, 1)]
        key = ("points by count", state.plan)
        if not asked and key not in ground.findings:
            ground.findings[key] = _points_by_count(state, ground)
        self._by_count = np.asarray(ground.findings.get(key))

    def points(self, holder: Array, began: Array, side: int, round_: int) -> Array:
        """For each future. A site's holder is 1 for that side, -1 for its enemy, or else 0."""
        scorer = self._scorer
        if scorer is None:
            held = holder[: self._objectives]
            by_count: Array = self._by_count[(held > 0).sum(0), (held < 0).sum(0)]
            return by_count
        rows = holder[scorer.rows]
        if scorer.looks_back:
            rows = np.vstack([rows, began[scorer.rows]])
        codes = 3.0 ** np.arange(len(rows)) @ rows
        _, firsts, kinds = np.unique(codes, return_index=True, return_inverse=True)
        sides, sites = {1: side, -1: 1 - side, 0: None}, len(scorer.rows)
        holders = [tuple(sides[sign] for sign in signs) for signs in rows[:, firsts].T.tolist()]
        points = [scorer.points(each[:sites], each[sites:], side, round_) for each in holders]
        scored: Array = np.array(points, np.float32)[kinds]
        return scored


def _points_by_count(state: State, ground: Ground) -> Array:
    """A turn's score for holding as many objectives as the row, against as many as the column."""
    keys = [site.place.key for site in ground.sites if site.objective]
    scene = State(state.plan, ground.field, state.players, state.sides, round=2)
    points = np.zeros((len(keys) + 1,) * 2, np.float32)
    for ours in range(len(keys) + 1):
        for theirs in range(len(keys) + 1 - ours):
            scene.control = {key: int(n >= ours) for n, key in enumerate(keys[: ours + theirs])}
            points[ours, theirs] = sum(n for _, n in state.plan.objective_points(scene, 0))
    return points
