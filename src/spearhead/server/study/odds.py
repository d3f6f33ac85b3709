"""The odds page's questions, and their answers."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field

from spearhead.armies import all_armies, matched_play_armies
from spearhead.engine.ability import Origin
from spearhead.engine.army import Army
from spearhead.errors import BadInputError
from spearhead.odds import ChargeRoll, Reroll
from spearhead.odds.duel import (
    Combatant,
    Duel,
    Effect,
    Kind,
    Listed,
    OwnModifier,
    UnenforcedError,
    duel_odds,
    effects_on_offer,
    find_unit,
    units_of,
)
from spearhead.odds.own_modifiers import MOST_MODIFIERS
from spearhead.odds.scene import plan_for
from spearhead.odds.typed import TypedAttack, typed_odds
from spearhead.odds.typed.fields import LARGEST_MODIFIER
from spearhead.rosters.imported import ArmyProfile, build_army
from spearhead.server.display import Json
from spearhead.server.messages import Key
from spearhead.server.study import outbound as out

_LEAST_ROLL = 3
_NO_FIGURE = "The abilities below could change these odds, and the program cannot apply them."


class Modifier(BaseModel):
    kind: Kind
    value: Key
    weapon: Key | None = None


class Side(BaseModel):
    unit: Key
    models: int | None = None
    damage: int = 0
    charged: bool = False
    moved: bool = False
    regiment_ability: Key | None = None
    enhancement: Key | None = None
    effects: Annotated[tuple[Key, ...], Field(max_length=30)] = ()
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=MOST_MODIFIERS)] = ()

    def combatant(self, guests: list[Army]) -> Combatant:
        """The unit before any effect is switched on."""
        own = tuple(
            OwnModifier(each.kind, each.value, each.weapon or "") for each in self.modifiers
        )
        circumstances = self.model_dump(exclude={"unit", "effects", "modifiers"})
        return Combatant(find_unit(self.unit, guests)[0], modifiers=own, **circumstances)

    def choosing(self, plain: Combatant, on_offer: list[Effect]) -> Combatant:
        """An effect that has no bearing on this duel is ignored, as it may suit another."""
        return replace(plain, effects=tuple(e.key for e in on_offer if e.key in self.effects))


class DuelQuestion(BaseModel):
    attacker: Side
    defender: Side
    shooting: bool = False
    cover: bool = False
    round: int = 1
    bare: bool = False
    lists: Annotated[tuple[str, ...], Field(max_length=2)] = ()


class ChargeQuestion(BaseModel):
    dice: int = 2
    keep: int | None = None
    modifier: Annotated[int, Field(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)] = 0
    reroll: Reroll = Reroll.NONE


def units_json() -> out.AllUnits:
    return {"armies": [army_json(army) for army in (*all_armies(), *matched_play_armies())]}


def army_json(army: Army) -> out.ArmyUnits:
    units = units_of(army)
    return {
        "name": army.name,
        "faction": army.faction,
        "game": units[0].game,
        "rounds": plan_for([army]).rounds,
        "units": [_unit(unit) for unit in units],
        "regiment_ability": [held.name for held in army.options(Origin.REGIMENT_ABILITY)],
        "enhancement": [held.name for held in army.options(Origin.ENHANCEMENT)],
    }


def _unit(unit: Listed) -> out.Unit:
    warscroll = unit.entry.warscroll
    carried = dict.fromkeys(weapon for model in unit.entry.models for weapon in model.weapons)
    return {
        "key": unit.key,
        "name": unit.name,
        "models": len(unit.entry.models),
        "health": warscroll.health,
        "melee": [weapon.name for weapon in carried if not weapon.ranged],
        "ranged": [weapon.name for weapon in carried if weapon.ranged],
    }


def duel_json(asked: DuelQuestion, lists: list[ArmyProfile]) -> Json:
    """The effects on offer come even with a refusal, so that a clash between them can be undone."""
    circumstances = asked.model_dump(exclude={"attacker", "defender", "lists"})
    guests = [build_army(profile) for profile in lists]
    plain = Duel(
        asked.attacker.combatant(guests), asked.defender.combatant(guests), **circumstances
    )
    ours, theirs = effects_on_offer(plain)
    offers = {
        "attacker_effects": [effect.to_json() for effect in ours],
        "defender_effects": [effect.to_json() for effect in theirs],
    }
    attacker = asked.attacker.choosing(plain.attacker, ours)
    defender = asked.defender.choosing(plain.defender, theirs)
    try:
        return offers | {"odds": duel_odds(Duel(attacker, defender, **circumstances)).to_json()}
    except UnenforcedError as error:
        unenforced = [ability._asdict() for ability in error.abilities]
        return offers | {"error": _NO_FIGURE, "unenforced": unenforced}
    except BadInputError as error:
        return offers | {"error": str(error)}


def typed_json(typed: TypedAttack) -> Json:
    odds, notes = typed_odds(typed)
    return {"odds": odds.to_json() | {"notes": notes}}


def charge_json(asked: ChargeQuestion) -> out.Charges:
    roll, plain = ChargeRoll(**asked.model_dump()), ChargeRoll()
    charges: list[out.Charge] = [
        {"needed": needed, "chance": roll.chance(needed), "plain": plain.chance(needed)}
        for needed in range(_LEAST_ROLL, max(roll.most, plain.most) + 1)
    ]
    return {"charges": charges}
