"""Everything that the rules ask modifiers about, and every moment that they announce.

Unless a comment says otherwise, a stat is asked of a unit. For attacks that is the attacker, with
the target as the other unit; for save and ward rolls it is the other way round.
"""

from functools import cache


class Hook:
    """Something that an ability can attach a rule to. `text` is its wording."""

    augments = False

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return f"<{self.text}>"


class Moment(Hook):
    """In `text`, {who} stands for the unit that it happens to."""


class Ignoring(Hook):
    """Asked for the modifiers to `stat` that a unit ignores."""

    def __init__(self, stat: "Stat") -> None:
        super().__init__(f"ignoring modifiers to {stat.text}")
        self.stat = stat


class RollMoment(Moment):
    """A moment of one kind of roll, whose text begins with `lead`."""

    def __init__(self, lead: str, roll: "RollName") -> None:
        self.lead, self.roll = lead, roll
        super().__init__(self.for_rolls(roll.name))

    def for_rolls(self, names: str) -> str:
        return f"{self.lead} {names} rolls are made for {{who}}"


class Stat(Hook):
    """`good` says whether more of it helps the unit. Companion weapons miss out on `augments`."""

    def __init__(self, text: str, *, good: bool = True, augments: bool = False) -> None:
        super().__init__(text)
        self.good, self.augments = good, augments
        self.ignored = Ignoring(self)


class RollName(Stat):
    """A kind of roll. Its moments: before the dice fall, for re-rolls, to change dice, after."""

    def __init__(self, name: str, rule: str = "", *, augments: bool = False) -> None:
        super().__init__(f"{name} rolls", augments=augments)
        self.name, self.rule = name, rule
        self.before: Moment = RollMoment("before", self)
        self.reroll: Moment = RollMoment("when", self)
        self.rolled: Moment = RollMoment("once", self)
        self.after: Moment = RollMoment("after", self)


@cache
def roll_named(name: str) -> RollName:
    """The one roll of this name, for rolls that only an ability mentions."""
    return RollName(name)


# Rolls
HIT = RollName("hit", "Core Rules 17.0", augments=True)
WOUND = RollName("wound", "Core Rules 17.0", augments=True)
SAVE = RollName("save", "Core Rules 17.0")
WARD_ROLL = RollName("ward", "Core Rules 18.1")
RUN_ROLL = RollName("run", "Core Rules 14.1")
CHARGE_ROLL = RollName("charge", "Core Rules 14.3")
CASTING = RollName("casting", "Spearhead 1.5")
CHANTING = RollName("chanting", "Spearhead 1.5")
PRIORITY = RollName("priority", "Core Rules 12.0")
ROLL_OFF = RollName("roll-off", "Core Rules 2.2")
ATTACKS_ROLL = RollName("attacks", "Core Rules 26.0")
DAMAGE_ROLL = RollName("damage", "Core Rules 26.0")
MOVE_ROLL = RollName("move", "Core Rules 26.0")
UNBINDING = RollName("unbinding", "Magic 4.0")
BANISHMENT = RollName("banishment", "Magic 7.2")
RALLY_ROLL = RollName("rally", "Commands 2.0")
ABILITY_ROLL = RollName("ability")

# Numbers of a unit
MOVE = Stat("Move")
HEALTH = Stat("Health")
CONTROL = Stat("Control")
CONTROL_SCORE = Stat("control score")
COHERENCY = Stat("coherency range")
PILE_IN = Stat("pile-in distance")
CHARGE_DICE = Stat("the number of charge dice")
FIGHTS = Stat("Fight abilities a phase")
RETREAT_DAMAGE = Stat("mortal damage from retreating", good=False)
RALLY_DICE = Stat("the number of rally rolls")
WIZARD_LEVEL = Stat("Wizard power level")
UNBINDS_A_PHASE = Stat("Unbind abilities a phase")
PRIEST_LEVEL = Stat("Priest power level")
SAVES_ON = Stat("the unmodified save roll that cannot fail")
MISCAST_ON = Stat("the highest unmodified casting roll that is a miscast", good=False)
LEAST_HEALED = Stat("the least that an ability heals it by")
CHANT_FAILS_ON = Stat("the highest unmodified chanting roll that fails", good=False)
HEALING_CHANGE = Stat("the damage healed by or for it")
TAKES_FIRST_TURN = Stat("the round in which you must take the first turn")
GIVES_FIRST_TURN = Stat("the round in which your opponent must take the first turn")
SAVE_VALUE = Stat("Save", good=False)
WARD = Stat("Ward")
SEEN_WITHIN = Stat("the range at which enemy models can see it", good=False)
DAMAGE_A_PHASE = Stat("the damage points that can be allocated in one phase", good=False)
SHOT_WITHIN = Stat("the range from which it can be shot", good=False)

# Numbers of an attack
ATTACKS = Stat("Attacks", augments=True)
CHAMPION_ATTACKS = Stat("a champion's Attacks", augments=True)
UNDIVIDED_ATTACKS = Stat("Attacks, if all of a weapon's go at that unit", augments=True)
ATTACKS_AGAINST = Stat("Attacks that must go at that unit", augments=True)
LEAST_ATTACKS = Stat("the fewest attacks that it can aim at that unit", good=False)
RANGE = Stat("Range", augments=True)
REND = Stat("Rend", augments=True)
DAMAGE = Stat("Damage", augments=True)
CRITICAL_ON = Stat("the unmodified hit roll that is critical", good=False)
CRITICAL_HITS = Stat("the hits scored by a critical hit")
HIT_FLOOR = Stat("the lowest unmodified hit roll that can hit", good=False)
WOUND_FLOOR = Stat("the lowest unmodified wound roll that can wound", good=False)
MORTAL_ON = Stat("the roll that deals 1 mortal damage in place of the attack sequence", good=False)

# Things granted; the modifier's value says which
KEYWORDS = Stat("keyword")
WEAPON_ABILITIES = Stat("weapon ability", augments=True)
WEAPON_UPGRADES = Stat("a weapon ability, or a better one if it has that", augments=True)
WEAPON_ABILITIES_LOST = Stat("weapon abilities with no effect", good=False)
FORBIDDEN = Stat("cannot use", good=False)
COMPELLED = Stat("must use", good=False)
AFTER_RUNNING = Stat("after running, can still use")
AFTER_RETREATING = Stat("after retreating, can still use")
MOVE_ENDS = Stat("must end its move", good=False)
CHARGE_ENDS = Stat('can also end a charge within ½" of')
SHOOTS_FROM = Stat("can measure range and sight for shooting from")
SET_UP_PLACES = Stat("must be set up", good=False)
HEADINGS = Stat("must move in a straight line", good=False)
MEASURED_FROM = Stat("can measure an ability from")
NO_GAIN = Stat("cannot gain", good=False)
CURED_INSTEAD = Stat("in place of being healed or having models returned, loses", good=False)
PICKED_ONLY_BY = Stat("can be picked only by")
RETURNS_AS = Stat("the number of models, rounding up, in the replacement")

# Flags; the text is what a unit with the flag does
STRIKE_FIRST = Stat("has Strike-first")
STRIKE_LAST = Stat("has Strike-last", good=False)
NO_STRIKE_FIRST = Stat("loses any Strike-first", good=False)
NOT_CHARGED = Stat("does not count as having charged", good=False)
PILES_IN_TOWARDS = Stat("must, if it can, pile in towards", good=False)
SECOND_CORE = Stat("can use a second Core ability in a phase")
IN_COVER = Stat("has Cover")
UNBINDS = Stat("can unbind as if it had Wizard (1)")
UNBINDS_ANYWHERE = Stat("can unbind a spell at any range")
BANISHES = Stat("can banish as if it had Wizard (1)")
NO_WARD = Stat("makes no ward rolls", good=False)
IGNORES_FIRST_DAMAGE = Stat("ignores its first damage point of each phase")
NO_HEALING = Stat("cannot be healed or have models returned", good=False)
NO_REPLACEMENT = Stat("cannot be replaced", good=False)
NO_MENDING = Stat("cannot use abilities that heal or return models", good=False)
NO_CONTESTING = Stat("cannot contest objectives", good=False)
NO_ATTACKS = Stat("cannot make attacks", good=False)
NO_FRIENDLY_PICKS = Stat("cannot be picked for friendly abilities", good=False)
SAFE_MISCASTS = Stat("takes no mortal damage from miscasting")
LOWEST_DAMAGE = Stat("counts each dice of a random Damage as a 1", good=False)
ANCHORED = Stat("cannot leave the battlefield to be set up again or go into reserve", good=False)
NO_CRITS = Stat("cannot score critical hits", good=False)
ONLY_CRITS = Stat("hits only with critical hits", good=False)
WARDS_COMBINE = Stat("has Ward (5+) if it has Ward (6+) twice over")
IMMOBILISED = Stat("cannot move", good=False)
MOBILE = Stat("counts as able to move, and so has a combat range")
NO_COMPANION = Stat("ignores the Companion weapon ability")
GAINS_COMPANION = Stat("has the Companion weapon ability", good=False)
IGNORES_GUARD = Stat("can ignore Guarded Hero when picking targets")
UNGUARDED = Stat("gains nothing from Guarded Hero", good=False)
UNOBSCURED = Stat("gains nothing from Obscuring terrain", good=False)
CHARGES_AT = Stat('must, if it can, end a charge within ½" of the other unit', good=False)
IGNORED_BY_TACTICS = Stat("is ignored by both players' battle tactics")
UNSEEN = Stat("is not visible")
DRAWN_TO_ATTACK = Stat("must attack, with each model in its combat range,", good=False)
ONE_AT_A_TIME = Stat("resolves its attacks one at a time")
FIGHTS_BEFORE_FRIENDS = Stat(
    "must, while it can be, be picked to fight before any other unit of its side", good=False
)
ONE_TARGET = Stat("must pick a single target", good=False)
MORTAL_HITS = Stat("deals 1 mortal damage, ending the sequence, for each hit")
OVERLOOKED = Stat("is no bar to enemies moving or being set up near it", good=False)
PASSES_THROUGH = Stat("can pass through the models, but not the combat range, of")
STRIDE = Stat("the height below which it passes through terrain")
PASSES_MODELS = Stat("can pass across the models of")
REPELS = Stat("keeps from moving into its combat range")
PASSES_TERRAIN = Stat("can pass across terrain as if it had Fly")
GROUNDED = Stat("gains nothing from Fly", good=False)
SHELTERED = Stat("is never attacked: attacks go at what it stands on")
GOES_WITH_OCCUPANT = Stat("is removed if its occupant leaves it", good=False)
BLOCKS_SHOTS = Stat("stops a model's shots if every line to their target crosses it")
ENCLOSES = Stat("is passed across by any move over the ground between its parts")

# Figures of an ability in use, asked of its user, with the unit that it affects as the other
MORTAL_DAMAGE = Stat("the mortal damage that it deals")
HEALING = Stat("the amount that it heals")
RETURNING = Stat("the number of slain models that it returns")
DISTANCE = Stat("the distance of its move")
TARGETS = Stat("the most targets that it can have")
ITS_ROLL = Stat("its roll")
CASTING_VALUE = Stat("the casting value", good=False)
RALLY_POINTS = Stat("the rally points")
COMMAND_COST = Stat("its cost in command points", good=False)
USES = Stat("the number of units that can use it")

# The rest of what is asked about an ability: of its user, or else of a unit that it would affect
ALSO_ELIGIBLE = Stat("what it can also pick")
EXTRA_TARGETS = Stat("its additional targets")
REPEATS = Stat("can use it again")
WAIVED = Stat("a requirement that it need not meet")
MOVES_AFTER_SET_UP = Stat("can use it after being set up")
SPENDS_NO_POWER = Stat("spends no power level on it")
KNOWS = Stat("knows it, though its lore was not picked")
BORROWS = Stat("can use it from the warscroll of another")
SWITCHED_OFF = Stat("does not have it", good=False)
UNAFFECTED = Stat("ignores its effects")
UNTARGETABLE = Stat("cannot be its target")

# Asked of an objective or terrain feature
TERRAIN_ABILITIES = Stat("terrain ability")
UNCONTESTABLE = Stat("cannot be contested")
UNCONTROLLABLE = Stat("cannot be controlled")
IRREMOVABLE = Stat("cannot be removed from the battlefield")
CONTROL_LOST = Stat("is lost by whoever controls it")
EXTRA_CONTROL = Stat("your army's control score")

# Moments of the battle
MUSTERED = Moment("before deployment")
ROUND_BEGAN = Moment("as each round starts")
TURN_BEGAN = Moment("as each turn starts")
PHASE_BEGAN = Moment("as each phase starts")  # For book-keeping: its steps can ask nothing.
TURN_ENDING = Moment("at the end of the turn")
TURN_SCORED = Moment("after each turn is scored")
ROUND_ENDED = Moment("as each round ends")
PRIORITY_LOST = Moment("when you lose a priority roll")
DRAWING_CARDS = Moment("when you draw battle tactics")
TACTIC_SCORED = Moment("when you score a battle tactic")
CONTROL_GAINED = Moment("when control of an objective changes")

# Moments of a unit
DECLARING = Moment("when {who} is picked to use")
DECLARED = Moment("when {who} has declared")
PICKED = Moment("when {who} is picked as a target of")
RESOLVED = Moment("after {who} uses")
PICKED_TO_FIGHT = Moment("when {who} is your pick in the alternating order of fights")
SET_UP = Moment("when {who} is set up")
PILING_IN = Moment("when {who} piles in")
CHARGE_SETTLED = Moment("once a charge roll for {who} can no longer be re-rolled")
ENDED_MOVE = Moment("when {who} ends a move")
REROLLED = Moment("after a whole roll is re-rolled for {who}")
HAS_CROSSED = Moment("when {who} ends a move that passed")
HAS_CHARGED = Moment("when {who} has charged")  # By a charge move, and in no other way.
WARDED = Moment("after ward rolls, before damage is allocated to {who}")
ALLOCATING = Moment("before each damage point is allocated to {who}")
MODELS_RETURNED = Moment("when an ability returns slain models to {who}")
REPLACED = Moment("when {who} is replaced")
HAS_CAST = Moment("when {who} successfully casts a spell")
HAS_MISCAST = Moment("when {who} miscasts a spell")
SUMMONED = Moment("when {who} is summoned")
WOULD_BE_BANISHED = Moment("when {who} would be banished")
BANISHED = Moment("when {who} is banished")
VANISHING = Moment("before {who} is banished or goes with its summoner")
HAS_UNBOUND = Moment("when {who} unbinds a spell")
DOOMED = Moment("when {who} would be automatically destroyed")
WOULD_BE_DESTROYED = Moment("when {who} would be destroyed")
MODEL_SLAIN = Moment("each time a model of {who} is slain")
DESTROYED = Moment("when {who} is destroyed")

# Moments that wait for the ability to be resolved: `who` is judged at once, and `when` only then
MOVED = Moment("after an ability in which {who} moved")
REMOVED = Moment("after an ability that took {who} off the battlefield")
