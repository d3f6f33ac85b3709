"""A battle between abilities, as data that names its content by key."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from spearhead.dice import Scripted
from spearhead.engine.ability import Held
from spearhead.engine.army import ModelProfile
from spearhead.engine.battle import Battle
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.cards import Piles
from spearhead.engine.clock import Phase, Span
from spearhead.engine.declarations import rules_of
from spearhead.engine.modifiers import Source
from spearhead.engine.stacking import place_of
from spearhead.engine.state import Deed, MarkKey, Side, State
from spearhead.engine.unit import Status, Unit
from spearhead.game import Setup
from spearhead.geometry import Group, Pose, settled
from spearhead.rules import characteristics, muster, upkeep

SideNumber = Annotated[int, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]


class Saved(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, from_attributes=True)


class Progress(Saved):
    """The fields of `State` that are plain data already."""

    battlefield: Battlefield
    sides: Annotated[list[Side], Field(min_length=2, max_length=2)]
    round: Count
    phase: Phase
    step: str
    cursor: Count
    passes: Count
    clock: Count
    turn_began: Count
    round_began: Count
    serial: Count
    active: SideNumber
    first: SideNumber
    attacker: SideNumber
    underdog: SideNumber | None
    seized: SideNumber | None
    twists: tuple[str, ...]
    engaged_at_start: tuple[int, ...]
    control: dict[str, SideNumber]
    control_at_start: dict[str, SideNumber]
    deeds: tuple[Deed, ...]


class UnitProgress(Saved):
    """The fields of `Unit` that are plain data already."""

    alive: tuple[Count, ...]
    did: dict[str, int]
    status: Status
    damage: Count
    charge_roll: Count
    general: bool
    replacement: bool
    replaced: bool


class SavedUnit(Saved):
    """`entry` is its line in its army. `roster` has each model's place among its army's models."""

    name: str
    player: Count
    entry: Count
    roster: list[Count]
    poses: list[Pose]
    placed_on: Count | None = None
    condition: UnitProgress


class SavedPlayer(Saved):
    picked: list[str]
    did: dict[str, int]


class SavedEffect(Saved):
    """`rule` is its place among the rules within the ability `held`."""

    held: str
    rule: Count
    player: Count
    user: Count | None
    picks: dict[str, tuple[str, ...]]
    values: dict[str, int]
    span: Span | None
    fixed: int | None


class Snapshot(Saved):
    progress: Progress
    players: list[SavedPlayer]
    units: Annotated[list[SavedUnit], Field(max_length=500)]
    effects: list[SavedEffect]
    marks: list[tuple[MarkKey, int]]
    fading: list[tuple[MarkKey, Span]]
    piles: Annotated[list[Piles], Field(min_length=2, max_length=2)]
    twist_decks: dict[str, tuple[str, ...]]
    logged: Count


def save(battle: Battle) -> Snapshot:
    state = battle.state
    return Snapshot(
        progress=Progress.model_validate(state),
        players=[SavedPlayer(picked=[h.key for h in p.picked], did=p.did) for p in state.players],
        units=[_save_unit(state, unit) for unit in state.units],
        effects=[_save_effect(source) for source in state.lasting],
        marks=list(state.marks.items()),
        fading=list(state.fading.items()),
        piles=battle.piles,
        twist_decks=battle.twist_decks,
        logged=battle.logged,
    )


def _models(state: State, player: int) -> list[ModelProfile]:
    return [model for entry in state.players[player].army.units for model in entry.models]


def _save_unit(state: State, unit: Unit) -> SavedUnit:
    models = _models(state, unit.player)
    return SavedUnit(
        name=unit.name,
        player=unit.player,
        entry=state.players[unit.player].army.units.index(unit.entry),
        roster=[models.index(model) for model in unit.roster],
        poses=[(body.x, body.y, body.facing) for body in unit.shape.bodies],
        placed_on=unit.placed_on,
        condition=UnitProgress.model_validate(unit),
    )


def _save_effect(source: Source) -> SavedEffect:
    return SavedEffect(
        held=source.held.key,
        rule=place_of(source),
        player=source.player,
        user=source.user,
        picks=source.picks,
        values=source.values,
        span=source.span,
        fixed=source.fixed,
    )


def load(saved: Snapshot, setup: Setup) -> Battle:
    plan = setup.plan
    state = State(plan, players=muster.new_players(plan, setup.armies), **dict(saved.progress))
    cards = [t.held for t in plan.tactics] + [t.held for t in plan.twist.values()]
    of_armies = (held for army in setup.armies for held in army.abilities)
    helds = {held.key: held for held in (*plan.abilities, *cards, *of_armies)}
    for unit in saved.units:
        state.units.append(_load_unit(state, unit))
    for loaded, unit in zip(state.units, saved.units, strict=True):
        if unit.placed_on is not None:
            state.place_on(loaded, state.units[unit.placed_on])
    for player, kept in zip(state.players.copy(), saved.players, strict=True):
        state.players[player.id] = player._replace(did=kept.did)
        for key in kept.picked:
            muster.take_option(state, player.id, helds[key])
    state.marks, state.fading = dict(saved.marks), dict(saved.fading)
    state.begin_effects(_load_effect(state, helds[e.held], e) for e in saved.effects)
    muster.gather_passives(state)
    battle = Battle(state, saved.piles, saved.twist_decks, Scripted(), setup.discreet)
    battle.logged = saved.logged
    _check_references(battle)
    upkeep.catch_up(battle)  # It may have been saved under rules that kept up less.
    return battle


def _load_unit(state: State, saved: SavedUnit) -> Unit:
    entry = state.players[saved.player].army.units[saved.entry]
    models = _models(state, saved.player)
    roster = tuple(models[number] for number in saved.roster)
    unit = muster.new_unit(state, saved.player, entry, saved.name, roster)
    for field, value in saved.condition:
        setattr(unit, field, value)
    alive = [roster[number] for number in unit.alive]
    if unit.status is Status.ON_TABLE:
        bodies = tuple(model.at(*pose) for model, pose in zip(alive, saved.poses, strict=True))
        shape = Group(bodies, characteristics.flies(unit))
        state.stand(unit, settled(state.battlefield.table, shape))
    return unit


def _load_effect(state: State, held: Held, saved: SavedEffect) -> Source:
    rule = rules_of(held.ability)[saved.rule]
    user = None if saved.user is None else state.units[saved.user].id
    owner = (saved.player, state.players[saved.player].side, user)
    return Source(rule, held, *owner, saved.picks, saved.values, saved.span, saved.fixed)


def _check_references(battle: Battle) -> None:
    """Fail now on a name that means nothing, and not in the middle of a later turn."""
    state, plan = battle.state, battle.state.plan
    public = [card for s in state.sides for card in s.discarded + s.scored + s.aside]
    hidden = [card for piles in battle.piles for card in piles.deck + piles.hand]
    twists = [key for deck in (state.twists, *battle.twist_decks.values()) for key in deck]
    unknown = [card for card in public + hidden if card not in plan.tactic]
    unknown += [key for key in twists if key not in plan.twist]
    if unknown:
        raise LookupError(f"no card is called {unknown[0]}")
    if sorted(p for side in state.sides for p in side.team) != [p.id for p in state.players]:
        raise LookupError("the teams are not the players")
