"""Border War's two tables, and setting terrain up on them. The map is inferred."""

from collections.abc import Iterator
from functools import cache

from spearhead import geometry
from spearhead.battlepacks.border_war.terrain_list import FEATURES, Feature
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Area, Battlefield, Objective
from spearhead.engine.decisions import ChoosePose, Refusal, Topic
from spearhead.engine.warscroll import slug
from spearhead.geometry import Circle, Polygon, Pose
from spearhead.rules import landscape
from spearhead.rules.choosing import choose
from spearhead.rules.combat_range import COMBAT_RANGE

SMALL_BATTLE = 1500
MARKER_RADIUS = 20 / 25.4
MARGIN, SPACING = 3, 6

_RULE = "Border War"
_USUAL = ("Wyldwood", "Nexus Syphon", "Domicile Shell", "Guardian Idol")


@cache
def battlefield(points_limit: int) -> Battlefield:
    width, height = (44.0, 30.0) if points_limit < SMALL_BATTLE else (60.0, 44.0)
    places = {"North": (2, 1), "West": (1, 2), "East": (3, 2), "South": (2, 3)}
    objectives = tuple(
        Objective(
            f"objective/{slug(name)}",
            name,
            Circle(x * width / 4, y * height / 4, MARKER_RADIUS),
            COMBAT_RANGE,
        )
        for name, (x, y) in places.items()
    )
    return Battlefield(width, height, "border-war", objectives=objectives)


def halves(field: Battlefield) -> list[Area]:
    middle, right = field.height / 2, field.width
    return [
        Area(
            f"territory/{half}",
            f"{half} territory",
            Polygon(((0, top), (right, top), (right, top + middle), (0, top + middle))),
        )
        for half, top in (("top", 0), ("bottom", middle))
    ]


def features_wanted(field: Battlefield) -> int:
    return 4 if field.width < 60 else 8


def place_terrain(battle: Battle) -> Procedure[bool]:
    """The defender sets up one feature, of any on the list that there is room for."""
    state, field = battle.state, battle.state.battlefield
    defender, number = state.overlord(1 - state.attacker), len(field.terrain)
    outlines = dict.fromkeys(feature.outline for feature in FEATURES)
    fits = {shape: not all(_verdict(field, shape, p) for p in _spots(field)) for shape in outlines}
    features = [feature for feature in FEATURES if fits[feature.outline]]
    if not features:
        return False
    features.sort(key=lambda feature: feature.title != _USUAL[number // 2 % len(_USUAL)])
    prompt = f"Choose terrain feature {number + 1} of {features_wanted(field)}"
    feature: Feature = yield from choose(defender, Topic.OPTION, prompt, features)
    pose = yield ChoosePose(
        player=defender,
        topic=Topic.TERRAIN,
        prompt=f"Place the {feature.title}",
        asker=feature,
        outline=feature.outline,
        verdict=lambda pose: _verdict(field, feature.outline, pose),
        spots=lambda: _spots(field),
    )
    landscape.change(battle, terrain=(*field.terrain, feature.at(pose, number)))
    return number + 1 < features_wanted(field)


def _verdict(field: Battlefield, outline: Polygon, pose: Pose) -> Refusal | None:
    shape = outline.posed(*pose)
    if not all(
        MARGIN < x < field.width - MARGIN and MARGIN < y < field.height - MARGIN
        for x, y in shape.points
    ):
        return Refusal(f"It must be more than {MARGIN}\" from the battlefield's edges", _RULE)
    for others, inches, what in (
        (field.terrain, SPACING, "other terrain"),
        (field.objectives, MARGIN, "objectives"),
    ):
        if any(geometry.within(geometry.gap(shape, other.shape), inches) for other in others):
            return Refusal(f'It must be more than {inches}" from {what}', _RULE)
    return None


def _spots(field: Battlefield) -> Iterator[Pose]:
    """A fair layout first, in mirrored pairs, and then a grid."""
    for across, down in ((0.25, 0.24), (0.75, 0.24), (0.1, 0.5), (0.41, 0.46)):
        x, y = round(across * field.width), round(down * field.height)
        yield from ((x, y, 0), (field.width - x, field.height - y, 180))
    for x in range(MARGIN + 1, int(field.width) - MARGIN):
        for y in range(MARGIN + 1, int(field.height) - MARGIN):
            yield from ((x, y, 0), (x, y, 90))
