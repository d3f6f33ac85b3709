"""City of Ash: the Shattered Crossroads and the Ashen Bastion."""

from collections.abc import Sequence
from dataclasses import replace

from spearhead.abilities import of_the_battlefield
from spearhead.battlepacks.boards import Piece
from spearhead.battlepacks.city_of_ash import manors, relics
from spearhead.battlepacks.city_of_ash.board import BOX, STARTING_RELICS
from spearhead.battlepacks.city_of_ash.tactics import LOOT_GUARDS, TACTICS
from spearhead.battlepacks.open_placement import OpenPlacement
from spearhead.battlepacks.spearhead_plan import SpearheadPlan, add_terrain
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import Topic
from spearhead.rules.choosing import choose


class CityOfAsh(SpearheadPlan):
    name = "City of Ash"
    box = BOX
    tactics = TACTICS
    rules = of_the_battlefield(manors.FORTIFIED_OBJECTIVES, *relics.ABILITIES, LOOT_GUARDS)

    def place_terrain(self, battle: Battle) -> Procedure[None]:
        """The manors, and then the starting relics, of which the defender has the choice."""
        state, manor = battle.state, self.piece(manors.MANOR.name)
        sides = (1 - state.attacker, state.attacker)
        for side in sides:
            sites = manors.sites(state.battlefield, side, manor)
            prompt = f"Choose the corner for your {manor.name}"
            site = yield from choose(
                state.overlord(side), Topic.TERRAIN, prompt, sites, asker=manor
            )
            add_terrain(battle, manor, sites[site], side)
        left = {
            relics.as_option(relic): relic for relic in self._starting_relics(state.battlefield)
        }
        for side in sides:
            player = state.overlord(side)
            relic = left.pop((yield from choose(player, Topic.OPTION, "Choose your relic", left)))
            if pose := (
                yield from self._at_home(state.battlefield, side, relic).ask(battle, player)
            ):
                add_terrain(battle, relic, relic.outline.posed(*pose), side)

    def lacks_room(self, field: Battlefield, side: int) -> Sequence[Piece]:
        manor = self.piece(manors.MANOR.name)
        if not manors.sites(field, side, manor):
            return [manor]
        starting = self._starting_relics(field)
        return [relic for relic in starting if not self._at_home(field, side, relic).is_possible()]

    def _starting_relics(self, field: Battlefield) -> list[Piece]:
        return [self.piece(relic.name) for relic in STARTING_RELICS[field.realm]]

    def _at_home(self, field: Battlefield, side: int, relic: Piece) -> OpenPlacement:
        anywhere = relics.placement(field, relic, side, ())
        return replace(anywhere, home=field.territories[side], hints=self.hints(field, side))


battleplan = CityOfAsh
