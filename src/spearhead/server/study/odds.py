"""The odds page's questions, and their answers."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field

from spearhead.armies import all_armies
from spearhead.engine.ability import Origin
from spearhead.errors import BadInputError
from spearhead.odds import ChargeRoll, Reroll
from spearhead.odds.duel import (
    Combatant,
    Duel,
    Effect,
    Listed,
    duel_odds,
    effects_on_offer,
    find_unit,
    units_of,
)
from spearhead.odds.typed import TypedAttack, typed_odds
from spearhead.odds.typed.fields import LARGEST_MODIFIER
from spearhead.server.display import Json
from spearhead.server.messages import Key

_OPTIONS = (Origin.REGIMENT_ABILITY, Origin.ENHANCEMENT)
_LEAST_ROLL = 3


class Side(BaseModel):
    unit: Key
    models: int | None = None
    damage: int = 0
    charged: bool = False
    moved: bool = False
    regiment_ability: Key | None = None
    enhancement: Key | None = None
    effects: Annotated[tuple[Key, ...], Field(max_length=30)] = ()

    def plain(self) -> Combatant:
        """The unit before any effect is switched on."""
        return Combatant(find_unit(self.unit)[0], **self.model_dump(exclude={"unit", "effects"}))

    def choosing(self, on_offer: list[Effect]) -> Combatant:
        """An effect that has no bearing on this duel is ignored, as it may suit another."""
        keys = tuple(effect.key for effect in on_offer if effect.key in self.effects)
        return replace(self.plain(), effects=keys)


class DuelQuestion(BaseModel):
    attacker: Side
    defender: Side
    shooting: bool = False
    cover: bool = False
    round: int = 1


class ChargeQuestion(BaseModel):
    dice: int = 2
    keep: int | None = None
    modifier: Annotated[int, Field(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)] = 0
    reroll: Reroll = Reroll.NONE


def units_json() -> Json:
    armies = [
        {
            "name": army.name,
            "faction": army.faction,
            "units": [_unit(unit) for unit in units_of(army)],
            **{
                o.value: [held.name for held in army.abilities if held.origin is o]
                for o in _OPTIONS
            },
        }
        for army in all_armies()
    ]
    return {"armies": armies}


def _unit(unit: Listed) -> Json:
    warscroll = unit.entry.warscroll
    return {
        "key": unit.key,
        "name": unit.name,
        "models": len(unit.entry.models),
        "health": warscroll.health,
        "fights": any(not weapon.ranged for weapon in warscroll.weapons),
        "shoots": any(weapon.ranged for weapon in warscroll.weapons),
    }


def duel_json(asked: DuelQuestion) -> Json:
    """The effects on offer come even with a refusal, so that a clash between them can be undone."""
    circumstances = asked.model_dump(exclude={"attacker", "defender"})
    plain = Duel(asked.attacker.plain(), asked.defender.plain(), **circumstances)
    ours, theirs = effects_on_offer(plain)
    offers = {
        "attacker_effects": [effect.to_json() for effect in ours],
        "defender_effects": [effect.to_json() for effect in theirs],
    }
    attacker, defender = asked.attacker.choosing(ours), asked.defender.choosing(theirs)
    try:
        return offers | {"odds": duel_odds(Duel(attacker, defender, **circumstances)).to_json()}
    except BadInputError as error:
        return offers | {"error": str(error)}


def typed_json(typed: TypedAttack) -> Json:
    odds, notes = typed_odds(typed)
    return {"odds": odds.to_json() | {"notes": notes}}


def charge_json(asked: ChargeQuestion) -> Json:
    roll, plain = ChargeRoll(**asked.model_dump()), ChargeRoll()
    charges = [
        {"needed": needed, "chance": roll.chance(needed), "plain": plain.chance(needed)}
        for needed in range(_LEAST_ROLL, max(roll.most, plain.most) + 1)
    ]
    return {"charges": charges}
