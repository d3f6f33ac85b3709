"""Which rules bear on one unit's attacks at another."""

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.modifiers import ask
from spearhead.engine.unit import Unit
from spearhead.odds.hooks import OF_ATTACKER, OF_DEFENDER
from spearhead.odds.scene import Scene


def subjects(scene: Scene, hook: stats.Hook) -> tuple[Unit, Unit] | None:
    """Whom the attack sequence asks this of, and the other unit; or None if it never asks."""
    if hook in OF_ATTACKER:
        return scene.attacker, scene.defender
    return (scene.defender, scene.attacker) if hook in OF_DEFENDER else None


def modifying(scene: Scene) -> list[str]:
    """The names of the abilities whose modifiers apply."""
    models = (scene.attacker.roster[number] for number in scene.attacker.alive)
    champions = [model for model in models if model.name == kw.CHAMPION]
    names = [
        part.source
        for hook in (*OF_ATTACKER, *OF_DEFENDER)
        if (units := subjects(scene, hook))
        for weapon in scene.weapons
        if hook is not stats.CHAMPION_ATTACKS or any(weapon in m.weapons for m in champions)
        for part in ask(scene.state, hook, *units, weapon)
    ]
    return list(dict.fromkeys(names))
