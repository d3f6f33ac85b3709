"""Choices before the battle, when there is no position to judge them in."""

from collections.abc import Callable

from spearhead import geometry
from spearhead.abilities.acting import SafeRetreat
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.moving import Move, SetUp
from spearhead.abilities.picks import Pick
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.subjects import could_be
from spearhead.agents.greedy.appraisal import UNKNOWN, appraise
from spearhead.agents.greedy.effects import FOR_THE_BATTLE, SLIGHT
from spearhead.agents.greedy.imagined import ImaginedBattle
from spearhead.agents.greedy.survey import Survey
from spearhead.battlepacks.preparation import ATTACK
from spearhead.engine import stats
from spearhead.engine.ability import Ability, HeldAbility
from spearhead.engine.battlefield import Area
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import DECLARED_TARGET, DECLARER, Context
from spearhead.engine.decisions import ChooseOne, Topic
from spearhead.engine.declarations import parts_of
from spearhead.engine.modifiers import Rule, Trigger
from spearhead.engine.state import State
from spearhead.engine.terms import walk
from spearhead.engine.timing import Whose

OPTIONS = (Topic.REGIMENT_ABILITY, Topic.ENHANCEMENT)
TOPICS = (*OPTIONS, Topic.ROLE, Topic.REALM, Topic.MAP, Topic.TERRITORY)

_OWN_TURNS, _ALL_TURNS = 2.5, 4.0  # How many turns the armies spend locked together.
_MANOEUVRE = 0.8  # About one objective for one turn.
_FIRES = 0.4  # The share of turns in which a trigger meets its conditions.
_AS_GOOD = 0.8  # The estimates are rough, so an option with this share of the best is a tie.
_TURNS = (Phase.HERO, Phase.MOVEMENT, Phase.SHOOTING, Phase.CHARGE, Phase.COMBAT, Phase.END_OF_TURN)


def choose(state: State, decision: ChooseOne, taste: int = 0) -> Suggestion:
    """For any of `TOPICS`. `taste` settles ties, and with 0 it takes the first of the best."""
    if decision.topic in OPTIONS:
        return pick_option(state, decision, taste)
    if decision.topic is Topic.ROLE and (role := pick_role(decision)):
        return role
    homes = {key: _objectives_in(state, area) for key, area in decision.options.items()}
    best = [key for key in homes if homes[key] == max(homes.values())]
    if len(best) < len(homes):
        return Suggestion(best[taste % len(best)], "This territory has the most objectives.")
    return Suggestion(best[taste % len(best)], "Any of these is a fair choice.")


def _objectives_in(state: State, area: object) -> int:
    if not isinstance(area, Area):
        return 0
    centres = (geometry.Circle(*each.shape.centre, 0.0) for each in state.battlefield.objectives)
    return sum(geometry.within(geometry.gap(centre, area.shape), 0.0) for centre in centres)


def pick_role(decision: ChooseOne) -> Suggestion | None:
    """In self-play, the first turn is worth about two victory points."""
    if ATTACK.key not in decision.options:
        return None
    return Suggestion(ATTACK.key, "The attacker chooses who takes the first turn.")


def pick_option(state: State, decision: ChooseOne, taste: int = 0) -> Suggestion:
    """The regiment ability or enhancement that would do most over a battle with this enemy."""
    worths = option_worths(state, decision)
    ranked = sorted(worths, key=lambda key: -worths[key])
    best = [key for key in ranked if worths[key] >= _AS_GOOD * worths[ranked[0]]]
    held = decision.options[best[taste % len(best)]]
    return Suggestion(held.key, f"{held.name} should do as much as any against this enemy.")


def option_worths(state: State, decision: ChooseOne) -> dict[str, float]:
    """In victory points, by each option's key. One that is not understood still helps a little."""
    battle = ImaginedBattle(state, state.players[decision.player].side)
    return {
        key: max(UNKNOWN, _worth(battle, decision.player, held))
        for key, held in decision.options.items()
    }


def _worth(battle: ImaginedBattle, player: int, held: HeldAbility) -> float:
    total = sum(_of_a_standing_rule(battle, player, held, rule) for rule in held.ability.rules)
    return total + (_of_its_uses(battle, player, held) if isinstance(held.ability, Ability) else 0)


def _of_a_standing_rule(
    battle: ImaginedBattle, player: int, held: HeldAbility, rule: Rule
) -> float:
    def a_turn(locked: bool) -> float:
        survey = battle.at(locked)
        return appraise(survey, (Lasting(Span.TURN, (rule,)),), _context(survey, player, held))

    if _is_a_manoeuvre(rule):
        return _MANOEUVRE
    return _over(_ALL_TURNS, a_turn) * (_FIRES if isinstance(rule, Trigger) else 1.0)


def _of_its_uses(battle: ImaginedBattle, player: int, held: HeldAbility) -> float:
    """Each is made at the ability's own time."""
    ability = held.declared
    timing = ability.reaction or ability.timings[0]
    phase = getattr(timing, "phase", Phase.CHARGE)

    def a_use(locked: bool) -> float:
        when = phase if phase in _TURNS else Phase.HERO
        return _one_use(battle.at(locked, when, timing.whose is not Whose.ENEMY), player, held)

    once = ability.limit is not None and ability.limit.span is Span.BATTLE
    if _is_a_manoeuvre(ability):
        return _MANOEUVRE * (1.0 if once else 1.5)
    if any(step.span is Span.BATTLE for step in parts_of(ability.effect_steps, Lasting)):
        return _over(_ALL_TURNS, a_use) / FOR_THE_BATTLE
    if phase is Phase.DEPLOYMENT or ability.first_round:
        return a_use(False)
    if once:
        return _over(1.0, a_use)
    return _over(_ALL_TURNS if timing.whose is Whose.ANY else _OWN_TURNS, a_use)


def _over(turns: float, worth_when: Callable[[bool], float]) -> float:
    """What does nothing once the armies are locked, such as shooting, is tried as they close."""
    locked = worth_when(True)
    if locked > 2 * SLIGHT:
        return turns * locked
    return max(turns * locked, min(turns, _OWN_TURNS) * worth_when(False))


def _is_a_manoeuvre(words: Rule | Ability) -> bool:
    """What moving is worth depends on a battlefield that has yet to be chosen."""
    return any(
        word is stats.RETREAT_DAMAGE or isinstance(word, Move | SetUp | SafeRetreat)
        for word in walk(words)
    )


def _one_use(survey: Survey, player: int, held: HeldAbility) -> float:
    ability, context = held.declared, _context(survey, player, held)
    steps, values = ability.declare_steps + ability.effect_steps, [0.0]
    for user in ability.by.select(context) if ability.by else (context.user,):
        context.user = user
        allowed = ability.when is None or ability.reaction or ability.when.holds(context, user)
        values.append(appraise(survey, steps, context) * (1.0 if allowed else 0.5))
    return max(values) * _how_often(survey, ability, context)


def _how_often(survey: Survey, ability: Ability, context: Context) -> float:
    """The imagined battle has the generals meet, which flatters what needs a rare kind of foe."""
    for step in ability.declare_steps[:1]:
        if isinstance(step, Pick) and set(step.things.select(context)) & set(survey.enemies):
            fit = sum(could_be(step.things, context, enemy) for enemy in survey.enemies)
            return fit / len(survey.enemies)
    return 1.0


def _context(survey: Survey, player: int, held: HeldAbility) -> Context:
    """The general is the user. A reaction answers one general's ability, aimed at the other."""
    own = [unit for unit in survey.friends if unit.player == player]
    general = next((unit for unit in own if unit.general), None)
    context = Context(survey.state, held, player, survey.side, general, {}, {})
    if (reaction := getattr(held.ability, "reaction", None)) and general:
        foes = tuple(unit.key for unit in survey.enemies if unit.general)[:1]
        keys = ((general.key,), foes)[:: -1 if reaction.whose is Whose.ENEMY else 1]
        context.picks = dict(zip((DECLARER, DECLARED_TARGET), keys, strict=True))
    return context
