"""A made-up faction whose entries have each of the shapes that building must follow."""

from tests.rosters.catalogues import (
    FILES,
    REINFORCED,
    ability,
    base,
    catalogue,
    change,
    cost,
    entry,
    group,
    hero,
    limit,
    link,
    member,
    one_for_the_army,
    profile,
    renown,
    shared,
    unit,
    weapon,
    when,
    write_data,
    xml,
)


def keywords(*names):
    return [xml("categoryLink", name=name, targetId=name) for name in names]


def gives(keyword):
    return change("add", "category", keyword)


def kind(name, number, *parts):
    return entry(name, limit("min", number), base("32mm"), *parts, type="model")


def spirit(name, *parts):
    figures = profile(name, "Manifestation", Move='6"', Health="6", Save="-", Banishment="7+")
    return entry(name, figures, *keywords("MANIFESTATION"), base("40mm"), *parts, type="unit")


def rules(regiment, shown_in, *abilities):
    shown = change("set", "hidden", "false", when("instanceOf", shown_in, "force"))
    return entry(f"Regiment of Renown: {regiment}", *abilities, shown)


AS_CHAMPION = when("atLeast", "Champion", "parent")
WINGS = 'If this unit has Wings, it has a Move characteristic of 11" and has Fly.'
FORMS = "This unit comprises 1 of the following: Red Kite or Blue Kite."
FUMES = profile("Fumes", "Melee Weapon", Atk="2", Hit="4+", Wnd="4+", Rnd="-", Dmg="1")

TINKERS = catalogue(
    "Tinkers",
    *(xml("categoryEntry", id=each, name=each) for each in ("SWORN", "PRIEST (1)")),
    hero("Foreman", 100),
    hero("Sage", 100),
    link("Idol Cart", cost(200), link("Idol")),
    link("Stokers", cost(100), REINFORCED),
    link("Gang", cost(100)),
    link("Mast", link("Kite", limit("min", 1))),
    shared(
        "sharedSelectionEntries",
        unit(
            "Foreman",
            "HERO, INFANTRY, Restrict General",
            group(
                "Back",
                limit("min", 1),
                limit("max", 1),
                entry("Pack", ability("Spare Parts")),
                entry("Wings", ability("Aloft", Effect=WINGS)),
            ),
            group("Oaths", limit("max", 1), entry("Sworn In", gives("SWORN"))),
        ),
        unit("Sage", "HERO, WIZARD (2)"),
        unit(
            "Idol Cart",
            "HERO, WIZARD (2)",
            ability(
                "Wake",
                "Spell",
                Timing="Your Hero Phase",
                Casting_Value="5",
                Keywords="Spell, Summon",
                Effect="Set up an Idol.",
            ),
        ),
        unit(
            "Stokers",
            "INFANTRY",
            size=3,
            wargear=[
                weapon("Shovel", limit("min", 1)),
                weapon("Bellows", limit("min", 1, "Stokers"), limit("max", 1, "Stokers")),
            ],
        ),
        entry(
            "Gang",
            profile("Gang", "Unit", Move='5"', Health="1", Save="5+", Control="1"),
            *keywords("CHAMPION"),
            kind("Dog", 2, entry("Teeth and Spit", weapon("Teeth", limit("min", 1)))),
            kind(
                "Ganger",
                2,
                link("Champion"),
                weapon("Spanner", limit("min", 1, id="a"), change("set", "a", 0, AS_CHAMPION)),
                weapon("Sledge", limit("min", 0, id="b"), change("set", "b", 1, AS_CHAMPION)),
            ),
            type="unit",
        ),
        unit(
            "Mast",
            "FACTION TERRAIN",
            ability("Raise", "Activated", Timing="Your Hero Phase", Effect="Set up another Mast."),
        ),
        unit(
            "Kite",
            "FLY",
            ability("Red Kite"),
            ability("Blue Kite"),
            ability("Paper"),
            xml("rule", f"<description>{FORMS}</description>", name="Kite"),
        ),
        spirit("Idol"),
        spirit("Smog", FUMES),
        spirit("Spark"),
        spirit("Soot"),
    ),
    shared(
        "sharedSelectionEntryGroups",
        one_for_the_army(
            "Heroic Traits",
            entry(
                "Touched",
                ability(
                    "Touched", Effect="If this unit is not a Wizard, it has Wizard (1). Or not."
                ),
            ),
            entry("Devout", ability("Devout"), gives("PRIEST (1)")),
        ),
        one_for_the_army("Artefacts of Power", entry("Oil Can", ability("Oil Can"))),
    ),
)

CONJURE = ability(
    "Conjure",
    "Spell",
    Timing="Your Hero Phase",
    Casting_Value="5",
    Keywords="Spell, Summon",
    Declare="Pick a Smog or a Spark.",
)
JOINS = "It gains one of the faction keywords that matches your army's faction: Marsh Wardens."
RENOWNED = catalogue(
    "Regiments of Renown",
    member("Sage", "Smiths"),
    member("Mast", "Riggers"),
    member("Foreman", "Riggers"),
    shared(
        "sharedSelectionEntries",
        rules("Smiths", "Smiths", CONJURE),
        rules("Riggers", "Smiths", ability("Locals", Effect=JOINS)),
    ),
)


def write_workshop(folder):
    first = FILES["Game.gst"].index('<forceEntry id="Hired Picks"')
    last = FILES["Game.gst"].index("</forceEntries>")
    forces = "".join(renown(name, 100, "Marsh Wardens") for name in ("Smiths", "Riggers"))
    system = FILES["Game.gst"][:first] + forces + FILES["Game.gst"][last:]
    system = system.replace(
        '<selectionEntry id="Reinforced"', entry("Champion") + '<selectionEntry id="Reinforced"'
    )
    files = {"Game.gst": system, "Tinkers.cat": TINKERS, "Regiments of Renown.cat": RENOWNED}
    return write_data(folder, **files)
