"""Which abilities can be used now, and why the rest cannot (Core Rules 5.3, 24 and 28)."""

from collections.abc import Iterable, Iterator, Sequence

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import Ability, HeldAbility, Origin
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import DECLARED_TARGET, DECLARER, TARGET, Context, Picks, Use
from spearhead.engine.decisions import Offer, Refusal
from spearhead.engine.grammar import sentence
from spearhead.engine.language import Condition, Step, conjuncts
from spearhead.engine.modifiers import ask, granted, is_flagged, is_switched_off, latest, modified
from spearhead.engine.state import Did, State
from spearhead.engine.timing import BeingPicked, Reaction
from spearhead.engine.unit import SET_UP, Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.rules.advanced import origins
from spearhead.rules.alterations import alterations, has_another_use
from spearhead.rules.tactics import withheld

ANY_ABILITY = "any ability"

_FIRST_ROUND = Refusal("It can be used only in the first battle round")
_SPENT = Refusal("It has been used as often as its limit allows", "Core Rules 28.2")
_ONCE_A_PHASE = Refusal("It has already been used this phase", "Core Rules 5.3")
_ONE_CORE = Refusal("The unit has already used a Core ability this phase", "Core Rules 5.3")
_JUST_SET_UP = Refusal(
    "A unit set up this turn cannot move in its movement phase", "Core Rules 24.0"
)
_WITHHELD = Refusal("That card's command cannot be used again this phase")
_NO_ROOM = Refusal("There is no room for the set-up", "Core Rules 24.0")
_ON_A_FEATURE = Refusal("It is on a faction terrain feature", "Terrain 1.5")
_ON_A_MANIFESTATION = Refusal("It moves only with the manifestation that it is on")
_NOT_A_UNIT = Refusal("It is not a unit", "Magic 7.0, Terrain 1.5")
_NOT_PICKED = Refusal("That ability did not pick it")
_SWITCHED_OFF = Refusal("The unit has lost that ability")
_NOT_THAT_UNIT = Refusal("It does not answer that unit's ability")


def candidates(
    state: State, player: int, helds: Iterable[HeldAbility], cause: Use | None
) -> Iterator[Offer]:
    """Each of the abilities with each unit that could be its user, usable or not."""
    side = state.players[player].side
    picks: Picks = {}
    if cause is not None:
        declarer = (cause.user.key,) if cause.user else ()
        # Reactions ask only about units, and a spell may have picked an objective.
        targets = tuple([it.key for it in cause.picked(TARGET) if isinstance(it, Unit)])
        picks = {DECLARER: declarer, DECLARED_TARGET: targets}
    for held in helds:
        ability = held.declared
        users: Sequence[Unit | None] = (None,)
        if ability.by is not None:
            users = ability.by.select(
                Context(state, held, player, side, None, picks, {}, cause=cause)
            )
        elif held.of_unit:
            users = [
                unit
                for unit in state.units
                if (unit.on_table or ability.anywhere)
                and unit.player == player
                and held.belongs_to(unit)
            ]
            if stats.BORROWS in state.in_force and held.origin is Origin.WARSCROLL:
                users = [*users, *_borrowers(state, held, player, users)]
        for user in users:
            context = Context(state, held, player, side, user, picks, {}, cause=cause)
            if held.brought and not held.of_unit and not is_flagged(context, stats.KNOWS, user):
                continue
            yield Offer(f"{held.key}:{user.key}" if user else held.key, held, user, context)


def _borrowers(
    state: State, held: HeldAbility, player: int, owners: Sequence[Unit | None]
) -> Iterator[Unit]:
    side = state.players[player].side
    for unit in state.on_table(side) if owners else ():
        context = Context(state, held, player, side, unit, {}, {})
        lent = (is_flagged(context, stats.BORROWS, unit, owner) for owner in owners)
        if unit.player == player and unit not in owners and any(lent):
            yield unit


def bar(context: Context) -> Refusal | Condition | None:
    """What stops the ability being used, if anything. It is worded only if someone asks."""
    state, held, user = context.state, context.held, context.user
    ability = held.declared
    if ability.first_round and state.round != 1:
        return _FIRST_ROUND
    if refusal := _used_up(context, ability):
        return refusal
    if user is not None and (refusal := _forbidden(context, ability, user)):
        return refusal
    if ability.reaction and (refusal := _unprovoked(context, ability.reaction)):
        return refusal
    if ability.when is not None and not ability.when.holds(context, user):
        if stats.WAIVED not in state.in_force:
            return ability.when
        if unmet := _unwaived(context, ability.when):
            return unmet
    relayed = stats.MEASURED_FROM in state.in_force
    if relayed and usable_origins(context):
        return None
    obstacle = first_obstacle(ability.declare_steps, context)
    if relayed and not obstacle and origins.origins(context):
        obstacle = "It has no target from where it must be measured"
    return Refusal(obstacle) if obstacle else None


def _unprovoked(context: Context, reaction: Reaction) -> Refusal | None:
    cause, user = context.cause, context.user
    if isinstance(reaction, BeingPicked) and not _has_picked(cause, user):
        return _NOT_PICKED
    if not (reaction.by and cause):
        return None
    places = origins.casters(cause, cause.user is user)
    if context.held.declared.is_a(kw.UNBIND):
        places = origins.unbound_at(cause)
        if ask(context.state, stats.UNBINDS_ANYWHERE, user):
            places = [user]  # It is always in range of itself.
    if cause.user is None or not any(reaction.by.holds(context, it) for it in places):
        return _NOT_THAT_UNIT
    return None


def _has_picked(cause: Use | None, unit: Unit | None) -> bool:
    if cause is None or unit is None:
        return False
    roles = cause.picks.keys() - {DECLARER, DECLARED_TARGET}
    return any(unit.key in cause.picks[role] for role in roles)


def _unwaived(context: Context, when: Condition) -> Condition | None:
    waived = granted(alterations(context, stats.WAIVED))
    binding = (part for part in conjuncts(when) if part not in waived)
    return next((part for part in binding if not part.holds(context, context.user)), None)


def usable_origins(context: Context) -> list[origins.Origin]:
    """Of the places that it could be measured from, those from which it can be declared."""
    steps, places = context.held.declared.declare_steps, origins.origins(context)
    return [
        each for each in places if not first_obstacle(steps, origins.from_origin(context, each))
    ]


def refusal_of(context: Context) -> Refusal | None:
    found = bar(context)
    if not isinstance(found, Condition):
        return found
    unmet = found.unmet(context, context.user)
    reason = unmet.denies(context.user.name if context.user else "it")
    return Refusal(sentence(reason).rstrip("."), context.held.name)


def no_room(held: HeldAbility, user: Unit | None) -> str:
    """What `Player.did` notes when an ability's set-up has proved impossible."""
    return f"no room for {held.key}{user.key if user else ''}"


def _used_up(context: Context, ability: Ability) -> Refusal | None:
    state, user, key = context.state, context.user, context.held.key
    player = state.players[context.player]
    limit = ability.limit
    doer = player if user is None or (limit and limit.army) else user
    if limit and state.did(doer, key, limit.span) and not has_another_use(context, key, limit.span):
        return _SPENT
    if context.held.card and player.did.get(withheld(context.held.card)) == state.clock:
        return _WITHHELD
    if player.did and player.did.get(no_room(context.held, user)) == state.clock:
        return _NO_ROOM
    did = (user or player).did
    if did.get(key) == state.clock and not ability.repeatable:
        if has_another_use(context, key, Span.PHASE):
            return None
        return None if user and _fights_again(state, ability, user) else _ONCE_A_PHASE
    if user and did.get(kw.CORE) == state.clock and kw.CORE in ability.keywords:
        excused = _fights_again(state, ability, user) or ask(state, stats.SECOND_CORE, user)
        return None if excused else _ONE_CORE
    return None


def _fights_again(state: State, ability: Ability, unit: Unit) -> bool:
    if kw.FIGHT not in ability.keywords or stats.FIGHTS not in state.in_force:
        return False
    fights = [deed for deed in state.deeds if deed.did is Did.FOUGHT and deed.unit == unit.id]
    return len(fights) < modified(1, ask(state, stats.FIGHTS, unit))


def _suits_piece(state: State, held: HeldAbility, piece: Unit) -> bool:
    """Beside its own abilities, it has only the Core ones that its Move and weapons allow."""
    keywords = held.declared.keywords
    if held.warscroll is piece.warscroll or kw.DEPLOY_TERRAIN in keywords:
        return True
    if kw.CORE not in keywords:
        return False
    if kw.MOVE not in keywords:
        return bool(piece.warscroll.weapons)
    return bool(latest(ask(state, stats.MOVE, piece), piece.warscroll.move))


def _forbidden(context: Context, ability: Ability, unit: Unit) -> Refusal | None:
    state, in_force = context.state, context.state.in_force
    if not unit.warscroll.is_unit and not _suits_piece(state, context.held, unit):
        return _NOT_A_UNIT
    if stats.SWITCHED_OFF in in_force and is_switched_off(context):
        return _SWITCHED_OFF
    moving = kw.MOVE in ability.keywords and state.phase is Phase.MOVEMENT
    just_set_up = moving and state.did(unit, SET_UP)
    if just_set_up and not alterations(context, stats.MOVES_AFTER_SET_UP):
        return _JUST_SET_UP
    if unit.placed_on is not None:
        if state.units[unit.placed_on].warscroll.kind is PieceKind.FACTION_TERRAIN:
            if ability.is_a(kw.FIGHT) or ability.is_a(kw.MOVE):
                return _ON_A_FEATURE
        elif ability.is_a(kw.MOVE):
            return _ON_A_MANIFESTATION
    if stats.FORBIDDEN not in in_force and stats.NO_MENDING not in in_force:
        return None
    for part in ask(state, stats.FORBIDDEN, unit, cause=context.cause):
        if part.value == ANY_ABILITY or ability.is_a(part.value):
            return Refusal(f"{unit.name} cannot use it", part.source)
    for part in ask(state, stats.NO_MENDING, unit):
        if any(step.mends() for step in ability.effect_steps):
            return Refusal(f"{unit.name} {stats.NO_MENDING.text}", part.source)
    return None


def first_obstacle(steps: Sequence[Step], context: Context) -> str | None:
    """Why these declare steps cannot all be followed, however the earlier picks are made."""
    if not steps:
        return None
    obstacle = steps[0].obstacle(context)
    if obstacle or len(steps) == 1:
        return obstacle
    for outcome in steps[0].outcomes(context):
        obstacle = first_obstacle(steps[1:], outcome)
        if not obstacle:
            break
    return obstacle


def outcomes(steps: Sequence[Step], context: Context) -> Iterator[Context]:
    """Every way in which these declare steps could go."""
    if not steps:
        yield context
        return
    for outcome in steps[0].outcomes(context):
        yield from outcomes(steps[1:], outcome)


def is_idle(offer: Offer) -> bool:
    ability = offer.held.declared
    return all(
        step.idle(outcome)
        for context in origins.from_each_origin(offer.context)
        for outcome in outcomes(ability.declare_steps, context)
        for step in ability.effect_steps
    )


def is_compulsory(offer: Offer) -> bool:
    ability, state = offer.held.declared, offer.context.state
    if ability.must or stats.COMPELLED not in state.in_force or offer.unit is None:
        return ability.must
    return any(map(ability.is_a, granted(ask(state, stats.COMPELLED, offer.unit))))
