"""Using an ability: declare, reactions, effect (Core Rules 5.2 and 30)."""

from collections.abc import Sequence

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import HeldAbility
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import PASS, ChooseAbility, Offer, Refusal, Topic
from spearhead.engine.events import Declared, Resolved, Tag
from spearhead.engine.state import Did
from spearhead.engine.unit import Unit
from spearhead.rules import availability, tactics, upkeep
from spearhead.rules.advanced import origins
from spearhead.rules.alterations import nth_use, times_used
from spearhead.rules.damage import resolve_damage
from spearhead.rules.delayed import resolve_delayed
from spearhead.rules.triggers import fire, follow


def offer_abilities(
    battle: Battle,
    player: int,
    helds: Sequence[HeldAbility],
    topic: Topic,
    prompt: str,
    cause: Use | None = None,
) -> Procedure[bool]:
    """Let a player use one of these abilities, or pass. Says whether they used one."""
    state = battle.state
    playable = tactics.playable(battle, player)
    own = [held for held in helds if held.card is None or held.card in playable]
    candidates = list(availability.candidates(state, player, own, cause)) if own else []
    decision = _decision_among(player, topic, prompt, candidates, cause)
    if battle.discreet:
        unseen = tactics.could_hold(state, player)
        commands = (held for held in helds if held.card in unseen)
        offers = availability.candidates(state, player, commands, cause)
        decision.veiled = any(availability.bar(offer.context) is None for offer in offers)
    key = yield decision
    if key != PASS:
        yield from use_ability(battle, decision.options[key].context)
    return bool(key != PASS)


def _decision_among(
    player: int, topic: Topic, prompt: str, candidates: list[Offer], cause: Use | None
) -> ChooseAbility:
    offers = [offer for offer in candidates if availability.bar(offer.context) is None]
    options, optional, idle = {}, True, True
    if offers:
        offers = [offer for offer in offers if offer.held.declared.first] or offers
        options = {offer.key: offer for offer in offers}
        optional = not any(map(availability.is_compulsory, offers))
        idle = optional and all(map(availability.is_idle, offers))

    def blocked() -> list[tuple[Offer, Refusal]]:
        later = Refusal("Something else must come first")
        return [
            (offer, availability.refusal_of(offer.context) or later)
            for offer in candidates
            if offer not in offers
        ]

    return ChooseAbility(
        player=player,
        topic=topic,
        prompt=prompt,
        context=cause,
        top_level=cause is None,
        options=options,
        optional=optional,
        blocked=blocked,
        idle=idle,
    )


def use_ability(battle: Battle, context: Context) -> Procedure[Use]:
    """Use an ability whose requirements have been checked."""
    state, held, user = battle.state, context.held, context.user
    ability = held.declared
    state.serial += 1
    use = Use(state, held, context.player, context.side, user, context.picks, {})
    use.cause, use.serial = context.cause, state.serial
    outer, battle.using = battle.using, use
    unspent = state.players[use.player].did, user.did if user else {}
    _note_use(battle, use)
    if stats.DECLARING in state.in_force:
        stood = user is not None and user.on_table
        yield from fire(battle, stats.DECLARING, user, side=use.side)
        if user is not None and stood and not user.on_table:
            use.cancelled = True
    relay = None
    if stats.MEASURED_FROM in state.in_force and (places := availability.usable_origins(use)):
        relay = yield from origins.choose_origin(battle, use, places)
    yield from follow(battle, ability.declare_steps, use)
    if relay is origins.Relay.TARGETS:
        use.picks_from, use.origin = use.origin, None
    if state.plan.has_pieces:
        yield from _announce_declaration(battle, use)
    if not use.cancelled:
        yield from _reactions(battle, use)
    if stats.HAS_CAST in state.in_force and not use.cancelled and ability.is_a(kw.SPELL):
        yield from fire(battle, stats.HAS_CAST, user)
    if use.instead and not use.cancelled:
        yield from follow(battle, *use.instead)
    elif stats.ANCHORED in state.in_force and not use.cancelled and _is_precluded(use):
        use.cancelled = use.void = True
    else:
        yield from follow(battle, ability.effect_steps, use)
    if use.void and kw.DEPLOY not in ability.keywords:
        _take_back(battle, use, *unspent)
    if battle.pool:
        yield from resolve_damage(battle)
    if battle.log is not None:
        battle.emit(Resolved(Tag(held.key, held.name), user.tag if user else None))
    yield from resolve_delayed(battle, use)
    upkeep.catch_up(battle)
    battle.using = outer
    return use


def _is_precluded(use: Use) -> bool:
    return any(step.is_precluded(use) for step in use.held.declared.effect_steps)


def _announce_declaration(battle: Battle, use: Use) -> Procedure[None]:
    in_force = battle.state.in_force
    if stats.DECLARED in in_force and not use.cancelled:
        yield from fire(battle, stats.DECLARED, use.user, side=use.side)
    if stats.PICKED in in_force and not use.cancelled:
        for target in use.picked():
            if isinstance(target, Unit):
                yield from fire(battle, stats.PICKED, target, use.user)


def _note_use(battle: Battle, use: Use) -> None:
    state, held, user = battle.state, use.held, use.user
    player, limit = state.players[use.player], held.declared.limit
    battle.uses[held.key] = battle.uses.get(held.key, 0) + 1
    if user is None or (limit and limit.army):
        keys = [held.key, *player.repertoire.namesakes.get(held.key, ())]
        if limit and state.did(player, held.key, limit.span):
            number = times_used(state, player, held.key, limit.span) + 1
            keys += [nth_use(key, number) for key in keys]
        noted = dict.fromkeys(keys, state.clock)
        state.players[use.player] = player._replace(did=player.did | noted)
    if user is not None:
        user.note(state.clock, held.key, *held.declared.keywords)
        if kw.FIGHT in held.declared.keywords:
            state.note(Did.FOUGHT, user, None)
    if battle.log is not None:
        battle.emit(Declared(Tag(held.key, held.name), player.tag, user.tag if user else None))
    if held.card is not None:
        tactics.discard(battle, use.side, (held.card,))


def _take_back(
    battle: Battle, use: Use, by_player: dict[str, int], by_user: dict[str, int]
) -> None:
    """Undo the note of a use. So that play moves on, it cannot be tried again this phase."""
    state, held, user = battle.state, use.held, use.user
    tried = {availability.no_room(held, user): state.clock}
    state.players[use.player] = state.players[use.player]._replace(did=by_player | tried)
    if user is not None:
        user.did = by_user
    if held.card is not None:
        tactics.to_hand(battle, use.side, (held.card,), "takes back", secret=False)


def _reactions(battle: Battle, use: Use) -> Procedure[None]:
    """From the user on, each player reacts or passes, until all have passed in a row."""
    sides = battle.state.sides
    pairs = zip(sides[use.side].team, sides[1 - use.side].team, strict=True)
    return _react_in_turn(battle, use, [player for pair in pairs for player in pair])


def own_reactions(battle: Battle, use: Use) -> Procedure[None]:
    """Those of the user's side alone."""
    return _react_in_turn(battle, use, battle.state.sides[use.side].team)


def enemy_reactions_to(battle: Battle, use: Use, keyword: str) -> Procedure[None]:
    """Only those that name the keyword, for an ability that is about to come to nothing."""
    return _react_in_turn(battle, use, battle.state.sides[1 - use.side].team, keyword)


def _react_in_turn(
    battle: Battle, use: Use, order: Sequence[int], only: str | None = None
) -> Procedure[None]:
    state = battle.state
    turn = passes = 0
    while passes < len(order) and not use.cancelled:
        player = state.players[order[turn % len(order)]]
        helds = player.repertoire.reactions(use.held.declared, player.side == use.side)
        if only is not None:
            helds = tuple(h for h in helds if (r := h.declared.reaction) and only in r.named)
        turn, passes = turn + 1, passes + 1
        if helds:
            who = use.user.name if use.user else state.players[use.player].name
            prompt = f"React to {use.held.name} by {who}?"
            if (yield from offer_abilities(battle, player.id, helds, Topic.REACTION, prompt, use)):
                passes = 0
                if use.review and not use.cancelled:
                    yield from use.review.run(battle, use)
