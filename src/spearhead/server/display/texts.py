"""Abilities, cards, lasting effects and marks, with their descriptions."""

from collections.abc import Iterable
from functools import lru_cache

from spearhead.engine.ability import HeldAbility
from spearhead.engine.cards import Tactic, Twist
from spearhead.engine.grammar import sentence
from spearhead.engine.modifiers import Source
from spearhead.server import outbound as out


@lru_cache(maxsize=4096)
def ability_json(held: HeldAbility) -> out.Ability:
    return {
        "key": held.key,
        "name": held.name,
        "source": held.origin.value,
        "timing": held.timing_text,
        "text": held.text,
    }


def timed_text(held: HeldAbility) -> str:
    ability = ability_json(held)
    return f"{ability['timing']}. {ability['text']}"


def rule_line(held: HeldAbility) -> str:
    return f"{held.name}: {timed_text(held)}"


def twist_line(twist: Twist) -> str:
    return f"{twist.name} (twist): {twist.text}"


def card_json(tactic: Tactic, note: str | None = None) -> out.Card:
    command = ability_json(tactic.held)
    return {
        "key": tactic.key,
        "name": tactic.name,
        "text": tactic.text,
        "command": command,
        "note": note,
    }


def twist_json(twist: Twist) -> out.Twist:
    return {"key": twist.key, "name": twist.name, "text": twist.text}


def effects_json(sources: Iterable[Source]) -> list[out.Effect]:
    """One entry for each ability, however many rules it put in force."""
    texts: dict[tuple[str, str, int], dict[str, None]] = {}
    for source in sources:
        effect = source.held.name, str(source.span), source.side
        texts.setdefault(effect, {})[sentence(source.rule.describe())] = None
    return [
        {"name": name, "text": " ".join(text), "lasts": lasts, "side": side}
        for (name, lasts, side), text in texts.items()
    ]
