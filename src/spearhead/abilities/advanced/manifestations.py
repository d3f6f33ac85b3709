"""Summoning and banishing manifestations (Magic 7)."""

from dataclasses import dataclass
from typing import Any

from spearhead.abilities import (
    D6,
    THAT,
    THIS,
    UNIT,
    YOUR_HERO_PHASE,
    YOURS,
    Ability,
    Clear,
    Fact,
    Mark,
    Passive,
    Pick,
    Reading,
    RollDice,
    Span,
    kw,
    set_to,
    stats,
    whenever,
    within,
)
from spearhead.abilities.advanced.magic import DrawPower
from spearhead.abilities.places import Place, bounds_of, worded
from spearhead.abilities.selectors import Noun
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Context, Use
from spearhead.engine.events import Damaged
from spearhead.engine.language import Condition, Selector, Step
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.geometry import Bound, Extent, Within
from spearhead.rules import setting_up
from spearhead.rules.advanced.magic import can_be_summoned, dismiss
from spearhead.rules.combat_range import sees

BANISHING_RANGE = 30

_TRIED = Mark("banishment tried", 1, Span.TURN)
_ANY_DISTANCE = 1000


def _sustaining(manifestation: Unit) -> Mark:
    return Mark(f"sustains {manifestation.name}", most=1)


def _manifestations(context: Context) -> list[Unit]:
    return [u for u in context.state.pieces() if u.warscroll.kind is PieceKind.MANIFESTATION]


MANIFESTATION = Noun("manifestation", _manifestations)


class InSight(Place):
    """Visible to the unit that uses the ability."""

    def holds(self, context: Context, it: Any) -> bool:
        return context.user is not None and sees(context.state, context.user, it)

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        eyes = (context.user.shape,) if context.user else ()
        return (Within(eyes, _ANY_DISTANCE, Extent.ANY, seen=True, why=why),)

    def says(self, it: str) -> str:
        return f"{it} is visible to this unit"


IN_SIGHT = InSight()


def _own(context: Context, name: str) -> Unit:
    return next(
        u for u in context.state.units if u.player == context.player and u.warscroll.name == name
    )


def summonable(name: str) -> Condition:
    def test(context: Context, it: Any) -> bool:
        return can_be_summoned(context.state, _own(context, name))

    return Fact(f"your {name} has been off the battlefield all this turn", test)


def tie_to_summoner(battle: Battle, use: Use, piece: Unit) -> Procedure[None]:
    yield from Clear(_sustaining(piece)).run(battle, use)
    _sustaining(piece).write(battle, use, use.user, 1)


def restore(battle: Battle, piece: Unit) -> None:
    """A manifestation or terrain feature that is set up again comes back whole."""
    if piece.damage:
        battle.emit(Damaged(piece.tag, -piece.damage, 0))
    piece.alive, piece.damage = tuple(range(len(piece.roster))), 0


@dataclass(frozen=True, eq=False)
class Summon(Step):
    """Set up the army's manifestation of this name, whole, and tie it to its summoner."""

    name: str
    where: Condition

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        piece = _own(use, self.name)
        if use.user is None or not use.user.on_table:
            return
        restore(battle, piece)
        if (yield from setting_up.set_up(battle, use, piece, bounds_of(self.where, use, piece))):
            yield from tie_to_summoner(battle, use, piece)

    def describe(self) -> str:
        return f"set up your {self.name} {worded(self.where)}"


def summoning(name: str, by: Selector, where: Condition, title: str = "") -> Ability:
    """What a spell or prayer that summons a manifestation does."""
    return Ability(
        title or f"Summon {name}",
        YOUR_HERO_PHASE,
        by=by,
        when=summonable(name),
        effect=Summon(name, where),
        keywords=(kw.SUMMON,),
    )


class BanishmentRoll(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        (piece,) = use.picked()
        _TRIED.write(battle, use, piece, 1)
        needs = piece.warscroll.banishment
        roll = RollDice(2 * D6, stats.BANISHMENT, plus=Reading("the extra enemy ones", _extra))
        if (yield from roll.make(battle, use, needs)).total >= needs:
            dismiss(battle, piece)

    def describe(self) -> str:
        return "roll 2D6, +1 for each enemy manifestation after the first, against its Banishment"


def _extra(context: Context) -> int:
    return max(0, sum(piece.side != context.side for piece in _manifestations(context)) - 1)


def multiple_parts(inches: int) -> Passive:
    """For a manifestation of several models, which share one Health and are removed together."""
    return Passive("Multiple Parts", set_to(THIS, stats.COHERENCY, inches), anywhere=True)


class Sever(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for summoner in THAT.select(use):
            owner = use.as_player(summoner.player)
            for piece in _manifestations(use):
                if piece.player == summoner.player and _sustaining(piece).read(owner, summoner):
                    dismiss(battle, piece)
        return done()

    def describe(self) -> str:
        return "remove the manifestations that it summoned"


BANISH_MANIFESTATION = Ability(
    "Banish Manifestation",
    YOUR_HERO_PHASE,
    by=YOURS,
    declare=(
        DrawPower((kw.WIZARD, kw.PRIEST), stats.BANISHES),
        Pick(MANIFESTATION & within(BANISHING_RANGE) & ~_TRIED.marked),
    ),
    effect=BanishmentRoll(),
    keywords=(kw.BANISH,),
)

SEVERED_CONNECTION = Passive(
    "Severed Connection", whenever(stats.DESTROYED, UNIT, Sever(), quiet=True)
)
