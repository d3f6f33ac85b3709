"""A small made-up game system and two made-up factions, in BSData's form."""

from xml.sax.saxutils import escape, quoteattr

OLD, NEW = "General's Handbook 2024-25", "General's Handbook 2025-26"
KEYWORDS = (
    *("HERO", "INFANTRY", "BEAST", "MONSTER", "UNIQUE", "WARMASTER", "WARD (5+)", "WIZARD (2)"),
    *("MUSICIAN (1/5)", "FACTION TERRAIN", "MANIFESTATION", "MARSH WARDENS", "Legends"),
    *("Regimental Leader", "Regimental Option", "Regimental Hero", "Restrict General"),
)
_BOXES = {"selectionEntry": "selectionEntries", "categoryEntry": "categoryEntries"}


def xml(tag, *parts, **attributes):
    """An element, with each of its parts inside the container that BattleScribe gives it."""
    listed = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{listed}>{''.join(map(_boxed, parts))}</{tag}>"


def _boxed(part):
    tag = part[1:].split(">")[0].split()[0]
    if tag.startswith("shared") or tag in ("description", "characteristics", "forceEntries"):
        return part
    box = _BOXES.get(tag, f"{tag}s")
    return f"<{box}>{part}</{box}>"


def shared(box, *parts):
    return f"<{box}>{''.join(parts)}</{box}>"


def entry(name, *parts, type="upgrade", **attributes):
    return xml("selectionEntry", *parts, **{"id": name, "name": name, "type": type, **attributes})


def group(name, *parts, **attributes):
    return xml("selectionEntryGroup", *parts, id=name, name=name, **attributes)


def link(target, *parts, **attributes):
    named = {"id": f"to {target}", "name": target, "targetId": target}
    return xml("entryLink", *parts, **named | attributes)


def cost(points):
    return xml("cost", name="pts", value=points)


def limit(kind, value, scope="parent", id=""):
    return xml("constraint", type=kind, value=value, scope=scope, field="selections", id=id)


def when(kind, tag, scope, value=1):
    return xml("condition", type=kind, childId=tag, scope=scope, value=value, field="selections")


def change(action, field, value, *conditions, **attributes):
    return xml("modifier", *conditions, type=action, field=field, value=value, **attributes)


def led_by(hero):
    tests = when("instanceOf", "Regimental Leader", "self"), when("instanceOf", hero, "self")
    return xml("localConditionGroup", *tests, type="atLeast", value=1, scope="force", repeats=1)


def admits(tag, as_a="Regimental Option", action="add"):
    leading = when("instanceOf", "Regimental Leader", "self")
    return change(action, "category", as_a, leading, affects=f"self.entries.recursive.{tag}")


def profile(name, kind, **values):
    cells = (
        f'<characteristic name="{label.replace("_", " ")}">{escape(text)}</characteristic>'
        for label, text in values.items()
    )
    return xml("profile", shared("characteristics", *cells), name=name, typeName=kind)


def ability(name, kind="Passive", **values):
    return profile(name, f"Ability ({kind})", **{"Effect": "It helps.", **values})


def weapon(name, *parts, abilities="-"):
    figures = {"Atk": "D3+1", "Hit": "3+", "Wnd": "4+", "Rnd": "1", "Dmg": "2"}
    return entry(name, profile(name, "Melee Weapon", **figures, Ability=abilities), *parts)


def base(size):
    return xml("rule", f"<description>{size}</description>", name="Base Size")


def unit(name, keywords, *parts, size=1, wargear=None, bases="32mm"):
    wargear = wargear or [weapon("Cudgel", limit("min", 1))]
    model = entry(f"{name} model", limit("min", size), base(bases), *wargear, type="model")
    return entry(
        name,
        profile(name, "Unit", Move='5"', Health="2", Save="4+", Control="1"),
        *(xml("categoryLink", name=each, targetId=each) for each in keywords.split(", ")),
        model,
        *parts,
        type="unit",
    )


def hero(name, points, *parts):
    return link(name, cost(points), link("Heroic Traits"), link("Artefacts of Power"), *parts)


def catalogue(name, *parts, library="false"):
    namespace = "http://www.battlescribe.net/schema/catalogueSchema"
    return xml("catalogue", *parts, id=f"{name} file", name=name, library=library, xmlns=namespace)


def renown(name, points, faction, most=1):
    joins = change("set", "hidden", "false", when("instanceOf", f"{faction} file", "parent"))
    parts = cost(points), joins, limit("max", most, "roster")
    return xml("forceEntry", *parts, id=name, name=name, hidden="true")


def member(name, regiment, copies=1):
    inside = when("instanceOf", regiment, "force")
    least = f"least {name} in {regiment}"
    return link(name, limit("min", 0, "force", least), change("set", least, copies, inside))


REINFORCED = link("Reinforced")
IN_NEW_SEASON = change("set", "hidden", "false", when("instanceOf", NEW, "ancestor"))
ONLY_IN_REGIMENTS = change("set", "hidden", "true", when("notInstanceOf", "Regiment", "ancestor"))

SYSTEM = xml(
    "gameSystem",
    *(xml("categoryEntry", id=each, name=each) for each in KEYWORDS),
    shared(
        "forceEntries",
        *(xml("forceEntry", id=each, name=each) for each in (OLD, NEW)),
        xml(
            "forceEntry",
            change("increment", "size", 1, when("equalTo", "Page", "self")),
            id="Regiment",
            name="Regiment",
        ),
        renown("Hired Picks", 300, "Marsh Wardens"),
        renown("Old Friends", 150, "Marsh Wardens"),
        renown("Stray Ox", 100, "Marsh Wardens", most=2),
        renown("Far Riders", 200, "Hill Clans"),
    ),
    shared("sharedSelectionEntries", entry("Reinforced")),
    shared("sharedProfiles", profile("Hold the Ford", "Battle Tactic Card")),
)

SPEARS = [
    weapon(
        "Reed Spear",
        limit("min", 1),
        change("set", "hidden", "true", when("atLeast", "Great Maul", "parent")),
        abilities="Anit-**^^INFANTRY^^**\xa0(+1 Rend), Charge (+1 Damage",
    ),
    weapon("Great Maul", limit("max", 1, "Reed Guard")),
]
NETS_OR_HOOKS = group(
    "Wargear Options",
    limit("min", 1),
    limit("max", 1),
    weapon("Hook"),
    entry("Net and Knife", weapon("Net", limit("min", 1)), weapon("Knife", limit("min", 1))),
)
LIBRARY = catalogue(
    "Marsh Wardens - Library",
    shared(
        "sharedSelectionEntries",
        unit("Reeve", "HERO, INFANTRY, MARSH WARDENS"),
        unit("Fen Witch", "HERO, INFANTRY, WIZARD (2), WARD (5+)"),
        unit("Bailiff", "HERO, INFANTRY"),
        unit("Hermit", "HERO, INFANTRY, Restrict General, Legends"),
        unit("Queen Sédge", "HERO, UNIQUE, WARMASTER"),
        unit("Queen Sédge (Scourge of Ghyran)", "HERO, UNIQUE, WARMASTER", IN_NEW_SEASON).replace(
            'type="unit"', 'type="unit" hidden="true"'
        ),
        unit("Lord Heron", "HERO, UNIQUE, WARMASTER"),
        unit("Ferryman", "HERO, UNIQUE"),
        unit("Ferryman's Crew", "INFANTRY, UNIQUE", size=3),
        unit(
            "Reed Guard",
            "INFANTRY, MUSICIAN (1/5)",
            ability("Dig In", "Activated", Timing="Your Hero Phase", Declare="Pick **^^it^^**."),
            size=5,
            wargear=SPEARS,
            bases="4/5 25mm\n1/5 60x35mm (Champion)",
        ),
        unit("Eel Catchers", "INFANTRY", size=3, wargear=[NETS_OR_HOOKS]),
        unit("Marsh Wardens Hounds", "BEAST", size=5),
        unit("Page", "INFANTRY"),
        unit("Bog Wyrm", "MONSTER"),
        unit("Weir", "FACTION TERRAIN", bases="Use model"),
        entry(
            "Wisp",
            profile("Wisp", "Manifestation", Move='D6+8"', Health="6", Save="-", Banishment="7+"),
            xml("categoryLink", name="MANIFESTATION", targetId="MANIFESTATION"),
            base("50mm"),
            type="unit",
        ),
    ),
    library="true",
)


def choices(kind, *names):
    return group(kind, *(entry(name, ability(name)) for name in names))


def one_for_the_army(kind, *tables):
    return group(kind, limit("max", 1, "roster"), *tables)


WIZARDS_ONLY = change("set", "hidden", "true", when("notInstanceOf", "WIZARD (2)", "ancestor"))
FREE_IN_OLD_SEASON = change("set", "pts", 0, when("instanceOf", OLD, "ancestor"))
MARSH_WARDENS = catalogue(
    "Marsh Wardens",
    xml("categoryEntry", limit("max", 1, "force"), id="deputy", name="Deputy"),
    entry("Battle Traits: Marsh Wardens", ability("Sure Feet")),
    hero("Reeve", 100, admits("INFANTRY"), admits("MONSTER"), admits("deputy", "Regimental Hero")),
    hero(
        "Fen Witch",
        120,
        *(admits(each) for each in ("INFANTRY", "BEAST", "MONSTER")),
        *(admits(each, action="remove") for each in ("BEAST", "MONSTER")),
    ),
    hero(
        "Bailiff",
        80,
        change("add", "category", "deputy", when("notInstanceOf", "Regimental Leader", "self")),
    ),
    hero("Hermit", 60),
    link("Queen Sédge", cost(400), admits("BEAST"), admits("Lord Heron", "Regimental Hero")),
    link("Queen Sédge (Scourge of Ghyran)", cost(420)),
    link("Lord Heron", cost(300), xml("categoryLink", name="Deputy", targetId="deputy")),
    link("Ferryman", cost(200), admits("Ferryman's Crew"), ONLY_IN_REGIMENTS),
    link(
        "Ferryman's Crew",
        REINFORCED,
        limit("min", -1, "force", "least crew"),
        change("set", "least crew", 1, led_by("Ferryman")),
    ),
    link("Reed Guard", cost(100), REINFORCED, link("Paths")),
    link("Eel Catchers", cost(90)),
    link("Marsh Wardens Hounds", cost(70), REINFORCED),
    link(
        "Page",
        cost(10),
        change("add", "error", "One Page is plenty.", when("atLeast", "Page", "roster", 2)),
    ),
    link(
        "Bog Wyrm",
        cost(600),
        REINFORCED,
        limit("max", -1, "force", "most wyrms"),
        change("set", "most wyrms", 1, led_by("Reeve")),
    ),
    link("Weir", cost(20), FREE_IN_OLD_SEASON),
    shared(
        "sharedSelectionEntryGroups",
        choices("Battle Formations: Marsh Wardens", "Dyke Watch", "Flood Host"),
        choices("Spell Lores", "Lore of Mist", "Lore of Mud"),
        choices("Prayer Lores", "Prayer Lore: Tides"),
        group(
            "Manifestation Lores",
            entry(
                "Marsh Lights",
                cost(20),
                link("Wisp"),
                entry("Summon Wisp", ability("Summon Wisp", "Spell", Casting_Value="6")),
            ),
        ),
        one_for_the_army("Heroic Traits", choices("Marsh Tempers", "Stubborn", "Wily")),
        one_for_the_army(
            "Artefacts of Power",
            choices("Bog Finds", "Old Lantern", "Peat Crown"),
            group("Witch Things", WIZARDS_ONLY, entry("Toad Stone", cost(10))),
        ),
    ),
)

NIGHT_WATCH = catalogue(
    "Marsh Wardens - Night Watch",
    entry("Battle Traits: Night Watch", ability("Owl Eyes")),
    link("Reeve", cost(110), admits("INFANTRY")),
    link("Bailiff", cost(80), limit("min", 1, "roster")),
    link("Weir"),
)

HILL_CLANS = catalogue(
    "Hill Clans",
    link("Chief", cost(150)),
    link("Diggers", cost(80)),
    shared(
        "sharedSelectionEntries",
        unit("Chief", "HERO, WARMASTER, WIZARD (2)"),
        unit("Diggers", "INFANTRY", size=5),
        unit("Ox", "MONSTER"),
    ),
)

RENOWN = catalogue(
    "\u06de Regiments of Renown",
    member("Chief", "Hired Picks"),
    member("Diggers", "Hired Picks", copies=2),
    member("Wisp", "Hired Picks"),
    member("Reeve", "Old Friends"),
    member("Ox", "Stray Ox"),
    member("Diggers", "Far Riders"),
    shared(
        "sharedSelectionEntries",
        entry(
            "Regiment of Renown: Hired Picks",
            ability("Paid by the Yard"),
            change("set", "hidden", "false", when("instanceOf", "Hired Picks", "force")),
        ),
    ),
)

FILES = {
    "Game.gst": SYSTEM,
    "Marsh Wardens - Library.cat": LIBRARY,
    "Marsh Wardens.cat": MARSH_WARDENS,
    "Marsh Wardens - Night Watch.cat": NIGHT_WATCH,
    "Hill Clans.cat": HILL_CLANS,
    "Regiments of Renown.cat": RENOWN,
}


def write_data(folder, **replaced):
    for name, text in (FILES | replaced).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
