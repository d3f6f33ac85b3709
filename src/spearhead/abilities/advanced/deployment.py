"""Deploying by regiment, and faction terrain (Core Rules 10.1)."""

from spearhead.abilities import (
    DEPLOYMENT_PHASE,
    FRIENDLY_TERRITORY,
    OBJECTIVE,
    TERRAIN,
    THIS,
    UNDEPLOYED,
    Ability,
    Fact,
    Pick,
    SetUp,
    beyond,
    cannot_use,
    flag,
    for_that_ability,
    kw,
    stats,
    wholly_inside,
)
from spearhead.abilities.selectors import Noun
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic
from spearhead.engine.language import Step
from spearhead.engine.state import State
from spearhead.engine.unit import Status, Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.rules.using import offer_abilities

REGIMENT = "Deploy Regiment"


def regiments(state: State, player: int) -> list[list[Unit]]:
    """A player's regiments, each with its leader first. Replacement units are in none."""
    composition = state.players[player].army.composition
    own = [unit for unit in state.units if unit.player == player]
    return [[own[n] for n in places] for places in (composition.regiments if composition else ())]


def regiment_of(state: State, unit: Unit) -> list[Unit]:
    return next((units for units in regiments(state, unit.player) if unit in units), [])


def _waiting_leaders(context: Context) -> list[Unit]:
    whole = (units for units in regiments(context.state, context.player) if len(units) > 1)
    return [units[0] for units in whole if all(u.status is Status.UNDEPLOYED for u in units)]


def _waiting_terrain(context: Context) -> list[Unit]:
    own = (unit for unit in context.state.units if unit.player == context.player)
    terrain = (unit for unit in own if unit.warscroll.kind is PieceKind.FACTION_TERRAIN)
    return [piece for piece in terrain if piece.status is Status.UNDEPLOYED]


def _faction_terrain(context: Context) -> list[Unit]:
    return context.state.faction_terrain()


def _in_regiment(context: Context, unit: Unit) -> bool:
    return any(unit in regiment_of(context.state, leader) for leader in context.picked())


FACTION_TERRAIN = Noun("faction terrain feature", _faction_terrain)
ANY_TERRAIN = TERRAIN | FACTION_TERRAIN
_OUTSIDER = UNDEPLOYED & ~Fact("{it} is in that regiment", _in_regiment)


class DeployRegiment(Step):
    def __init__(self) -> None:
        self.others_wait = for_that_ability(
            cannot_use(_OUTSIDER, kw.DEPLOY), flag(_OUTSIDER, stats.NO_FRIENDLY_PICKS)
        )

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        yield from self.others_wait.run(battle, use)
        known = battle.state.players[use.player].repertoire.deploy
        helds = [held for held in known if held.name != REGIMENT]
        prompt = "Deploy a unit of the regiment"
        while (yield from offer_abilities(battle, use.player, helds, Topic.DEPLOY, prompt, use)):
            pass

    def describe(self) -> str:
        return "deploy all of that regiment's units, one after another"


DEPLOY_REGIMENT = Ability(
    REGIMENT,
    DEPLOYMENT_PHASE,
    declare=Pick(Noun("leader of a regiment that is wholly undeployed", _waiting_leaders)),
    effect=DeployRegiment(),
    keywords=(kw.DEPLOY,),
    repeatable=True,
)

DEPLOY_FACTION_TERRAIN = Ability(
    "Deploy Faction Terrain",
    DEPLOYMENT_PHASE,
    by=Noun("faction terrain feature yet to deploy", _waiting_terrain),
    effect=SetUp(THIS, wholly_inside(FRIENDLY_TERRITORY) & beyond(3, OBJECTIVE | ANY_TERRAIN)),
    keywords=(kw.DEPLOY_TERRAIN,),
)
