"""The stored battles: starting, joining, listing, exporting, importing and deleting them."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from spearhead import records
from spearhead.armies import find_army
from spearhead.engine.army import Army
from spearhead.errors import BadInputError
from spearhead.game import Game
from spearhead.rosters import army_of
from spearhead.server import catalogue, seating
from spearhead.server import outbound as out
from spearhead.server.display import Json
from spearhead.server.display.faction_colours import heraldry_in
from spearhead.server.display.listings import records_json, summary_json
from spearhead.server.display.tactic_cards import progress_in
from spearhead.server.lists import Lists
from spearhead.server.match import first_step, kept, standing_of
from spearhead.server.messages import Join, NewBattle, NewSeat
from spearhead.server.refusals import ForbiddenError, TooManyError
from spearhead.server.settings import Settings
from spearhead.server.store import Listing, Seat, Store, Terms
from spearhead.server.store.battles import now
from spearhead.server.store.rows import matches, new_battle_id, new_secret
from spearhead.server.visitors import Visitor

GUIDED_ARMIES = ("vigilant-brotherhood", "gnawfeast-clawpack")
GUIDED_LEVEL = "gentle"
GUIDED_SEED = 6
"""With these dice the learner wins the roll-off."""

PAGE = 50


class Archive:
    """Every method may wait for the disk."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.levels = catalogue.levels(settings.agents)
        self.lists = Lists(settings)

    def create(self, wanted: NewBattle, visitor: Visitor, guided: bool = False) -> Listing:
        armies = [self.army(seat, wanted.keep_changed) for seat in wanted.seats]
        seats = seating.seated(wanted.seats, armies, self.levels)
        if wanted.seed is not None and any(seat.kind == "link" for seat in seats):
            raise BadInputError("A battle by link takes no seed, as that would foretell the dice.")
        game = Game(
            *armies,
            battlepack=wanted.battlepack,
            battleplan=wanted.chosen(),
            modules=wanted.modules,
            seed=wanted.seed,
            board=self.settings.board,
            discreet=True,
        )
        terms = replace(_terms(game, wanted.seed), practice=wanted.practice, guided=guided)
        return self._add(game, records.Kept.of(game), seats, terms, visitor)

    def create_guided(self, name: str | None, visitor: Visitor) -> Listing:
        learner, foe = GUIDED_ARMIES
        seats = [
            NewSeat(army=learner, kind="here", name=name),
            NewSeat(army=foe, kind="computer", level=GUIDED_LEVEL),
        ]
        wanted = NewBattle(seats=seats, practice=True, seed=GUIDED_SEED)
        return self.create(wanted, visitor, guided=True)

    def take_in(self, content: bytes, visitor: Visitor) -> Listing:
        """It is stored as it was saved. If a rule has changed, its player is asked on opening."""
        record = records.read_record(content)
        saved = records.kept_in(record)
        game = saved.resumed().game
        noted = seating.of_import(record.get("seating"), game.setup.armies, self.levels)
        terms = replace(_terms(game, None), practice=noted.practice, imported=True)
        seats = seating.seated(noted.seats, game.setup.armies, self.levels)
        return self._add(game, saved, seats, terms, visitor)

    def join(self, battle: str, wanted: Join, device: str) -> tuple[Listing, str]:
        """Take the invited seat, or find again the one that this browser took."""

        def invited(seat: Seat) -> bool:
            return matches(wanted.invite, seat.invite)

        def taken(seat: Seat) -> Seat:
            if seat.token is not None or not invited(seat):
                return seat
            return replace(seat, token=new_secret(), device=device, name=wanted.name or seat.name)

        listing = self.store.amend(
            battle, lambda old: replace(old, seats=tuple(map(taken, old.seats)))
        )
        seat = next(filter(invited, listing.seats), None)
        if seat is None or seat.token is None:
            raise ForbiddenError("That invitation is not for this battle.")
        if not matches(device, seat.device):
            raise ForbiddenError("That invitation has already been used in another browser.")
        return listing, seat.token

    def overview(self, visitor: Visitor, before: str | None) -> out.BattleList:
        """A page of the visitor's own battles or, for the server's owner, of all."""
        whole, damaged = self.store.listings()
        tokens = {listing.id: _token(listing, visitor) for listing in whole}
        shown = [listing for listing in whole if tokens[listing.id] or visitor.is_owner]
        rest = [listing for listing in shown if before is None or listing.place < before]
        return {
            "battles": [summary_json(listing, tokens[listing.id]) for listing in rest[:PAGE]],
            "next": rest[PAGE - 1].place if len(rest) > PAGE else None,
            "damaged": [
                {"id": row.id, "token": None if visitor.is_owner else row.token}
                for row in damaged
                if visitor.is_owner or matches(visitor.device, row.device)
            ],
            "records": records_json(
                listing for listing in shown if tokens[listing.id] or not listing.terms.by_guest
            ),
            "owner": visitor.is_owner,
        }

    def summary(self, battle: str, token: str | None, visitor: Visitor) -> out.Summary:
        listing = self.store.listing(battle)
        listing.players_of(token)
        return summary_json(listing, token or _token(listing, visitor))

    def story(self, battle: str, token: str | None) -> out.Story:
        listing = self.store.listing(battle)
        side = listing.confidant(token)
        saved = self._kept(battle)
        return {
            "summary": summary_json(listing, token),
            "armies": heraldry_in(saved.checkpoint),
            "events": [records.event_json(event.seen_by(side)) for event in saved.log],
            "tactic_cards": progress_in(saved.log),
        }

    def export(self, battle: str, token: str | None) -> Json:
        """A finished battle whole, and of any other only what the token's seats have seen."""
        listing = self.store.listing(battle)
        saved, sides = self._kept(battle), listing.sides_of(token)
        if saved.is_finished:
            record = saved.whole()
        elif listing.is_creator(token) and not listing.by_link:
            record = saved.to_resume(sides)
        else:
            record = saved.to_watch(sides if len(sides) == 1 else ())
        return record | {"seating": seating.noted(listing)}

    def delete(self, battle: str, token: str | None, visitor: Visitor) -> None:
        found = self.store.find(battle)
        if not (visitor.is_owner or matches(token, found.token)):
            raise ForbiddenError("Only whoever started a battle can delete it.")
        self.store.delete(found)

    def _kept(self, battle: str) -> records.Kept:
        history = self.store.history(battle)
        return kept(history.steps, history.checkpoint)

    def army(self, wanted: NewSeat, keep_changed: bool) -> Army:
        if wanted.roster is None:
            return find_army(wanted.army)
        return army_of(self.lists.read(wanted.roster), wanted.kind != "computer", keep_changed)

    def _add(
        self, game: Game, saved: records.Kept, seats: Sequence[Seat], terms: Terms, visitor: Visitor
    ) -> Listing:
        most = self.settings.limits.unfinished_battles
        if game.result is None and self.store.unfinished() >= most:
            raise TooManyError(f"This server has {most} unfinished battles. Delete some first.")
        keys, moment = (new_battle_id(), new_secret(), visitor.device), now()
        terms = replace(terms, by_guest=not visitor.is_owner)
        listing = Listing(*keys, moment, moment, terms, tuple(seats), standing_of(game))
        self.store.add(listing, first_step(saved), saved.checkpoint)
        return listing


def _token(listing: Listing, visitor: Visitor) -> str | None:
    """The owner finds their battles from any browser, but takes no seat that could be another's."""
    owners = visitor.is_owner and not (listing.terms.by_guest or listing.by_link)
    return listing.token if owners else listing.token_on(visitor.device)


def _terms(game: Game, seed: int | None) -> Terms:
    """A battleplan that is its battlepack's only one, and has its name, goes unnamed."""
    plan, seed = game.setup.plan, secrets.randbits(48) if seed is None else seed
    name = "" if plan.battleplan.name == plan.name else plan.battleplan.name
    return Terms(plan.id, plan.modules, seed, battleplan=name)
