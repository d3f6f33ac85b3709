"""The stored battles: starting, joining, listing, exporting, importing and deleting them."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from spearhead import records
from spearhead.armies import find_army
from spearhead.engine.army import Army
from spearhead.errors import BadInputError
from spearhead.game import Game
from spearhead.server import catalogue
from spearhead.server.display import Json
from spearhead.server.display.listings import records_json, summary_json
from spearhead.server.lists import Lists
from spearhead.server.match import Match, first_step, standing_of
from spearhead.server.messages import Join, NewBattle, NewSeat
from spearhead.server.refusals import ForbiddenError, TooManyError
from spearhead.server.settings import Settings
from spearhead.server.store import Listing, Seat, Store, Terms
from spearhead.server.store.battles import now
from spearhead.server.store.rows import matches

GUIDED_ARMIES = ("vigilant-brotherhood", "gnawfeast-clawpack")
GUIDED_SEED = 6
"""With these dice the learner wins the roll-off."""


class Seating(BaseModel):
    """Who played, as an exported battle notes it beside the record's own fields."""

    seats: list[NewSeat]
    practice: bool = False


class Archive:
    """A `device` is a browser's secret name for itself. Every method may wait for the disk."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.levels = catalogue.levels(settings.agents)
        self.lists = Lists(settings.catalogues)

    def create(self, wanted: NewBattle, device: str, guided: bool = False) -> Listing:
        armies = [self._army(seat) for seat in wanted.seats]
        seats = list(map(self._seat, wanted.seats, armies))
        by_link = any(seat.kind == "link" for seat in seats)
        if by_link and wanted.seed is not None:
            raise BadInputError("A battle by link takes no seed, as that would foretell the dice.")
        game = Game(
            *armies,
            battlepack=wanted.battlepack,
            modules=wanted.modules,
            seed=wanted.seed,
            board=self.settings.board,
            discreet=_people_oppose(seats) and (by_link or not wanted.practice),
        )
        terms = replace(_terms(game, wanted.seed), practice=wanted.practice, guided=guided)
        return self._add(game, seats, terms, device)

    def create_guided(self, name: str | None, device: str) -> Listing:
        learner, foe = GUIDED_ARMIES
        seats = [
            NewSeat(army=learner, kind="here", name=name),
            NewSeat(army=foe, kind="computer", level=next(iter(self.levels))),
        ]
        wanted = NewBattle(seats=seats, practice=True, seed=GUIDED_SEED)
        return self.create(wanted, device, guided=True)

    def take_in(self, content: bytes, device: str) -> Listing:
        record = records.read_record(content)
        game = records.from_record(record).game
        seating = self._seating(record.get("seating"), [army.id for army in game.setup.armies])
        terms = replace(_terms(game, None), practice=seating.practice, imported=True)
        seats = list(map(self._seat, seating.seats, game.setup.armies))
        return self._add(game, seats, terms, device)

    def join(self, battle: str, wanted: Join, device: str) -> tuple[Listing, str]:
        """Take the invited seat, or find again the one that this browser took."""

        def invited(seat: Seat) -> bool:
            return matches(wanted.invite, seat.invite)

        def taken(seat: Seat) -> Seat:
            if seat.token is not None:
                return seat
            return replace(seat, token=_secret(), device=device, name=wanted.name or seat.name)

        listing = self.store.reseat(
            battle, lambda old: [taken(seat) if invited(seat) else seat for seat in old.seats]
        )
        seat = next(filter(invited, listing.seats), None)
        if seat is None or seat.token is None:
            raise ForbiddenError("That invitation is not for this battle.")
        if not matches(device, seat.device):
            raise ForbiddenError("That invitation has already been used in another browser.")
        return listing, seat.token

    def overview(self, device: str) -> Json:
        """A private server lists every battle; a shared one, only this browser's own."""
        held = [(listing, self._token(listing, device)) for listing in self.store.listings()]
        shown = [(listing, token) for listing, token in held if token or self.settings.private]
        return {
            "battles": [summary_json(listing, token) for listing, token in shown],
            "records": records_json(listing for listing, _ in shown),
        }

    def story(self, battle: str, token: str | None) -> Json:
        listing = self.store.listing(battle)
        side = listing.confidant(token)
        log = records.read_events(self.store.events(battle))
        events = [records.event_json(event.seen_by(side)) for event in log]
        return {"summary": summary_json(listing, token), "events": events}

    def export(self, battle: str, token: str | None) -> Json:
        """The whole battle, unless that would show someone's secrets to another person."""
        listing = self.store.listing(battle)
        side, game = listing.confidant(token), Match(self.store, listing).game
        whole = game.result is not None or (listing.is_creator(token) and not listing.by_link)
        noted = [name for name in NewSeat.model_fields if name != "roster"]
        seats = [{name: getattr(seat, name) for name in noted} for seat in listing.seats]
        record = records.to_record(game, records.ALL if whole else side)
        return record | {"seating": {"seats": seats, "practice": listing.terms.practice}}

    def delete(self, battle: str, token: str | None) -> None:
        listing = self.store.listing(battle)
        if not listing.is_creator(token) and (token is not None or not self.settings.private):
            raise ForbiddenError("Only whoever started a battle can delete it.")
        self.store.delete(battle)

    def _token(self, listing: Listing, device: str) -> str | None:
        anyones = self.settings.private and not listing.by_link
        return listing.token if anyones else listing.token_on(device)

    def _army(self, wanted: NewSeat) -> Army:
        if wanted.roster is None:
            return find_army(wanted.army)
        return self.lists.army(wanted.roster, controls=wanted.kind != "computer")

    def _seat(self, wanted: NewSeat, army: Army) -> Seat:
        if wanted.kind != "computer":
            invite = _secret() if wanted.kind == "link" else None
            return Seat(army.id, army.name, wanted.kind, wanted.name or army.name, invite=invite)
        level = wanted.level or catalogue.DEFAULT_LEVEL
        if level not in self.levels:
            raise BadInputError(f"There is no level {level!r}. Choose {', '.join(self.levels)}.")
        name = wanted.name or f"Computer ({self.levels[level]})"
        return Seat(army.id, army.name, wanted.kind, name, level)

    def _seating(self, noted: object, armies: Sequence[str]) -> Seating:
        """An import's seats are all here, but for the computer's at a level that it has."""
        plain = Seating(seats=[NewSeat(army=army, kind="here") for army in armies])
        try:
            seating = Seating.model_validate(noted)
        except ValidationError:
            return plain
        for seat in seating.seats:
            if seat.kind == "link" or seat.level not in self.levels:
                seat.kind = "here"
        return seating if [seat.army for seat in seating.seats] == armies else plain

    def _add(self, game: Game, seats: Sequence[Seat], terms: Terms, device: str) -> Listing:
        most = self.settings.limits.unfinished_battles
        if self.store.unfinished() >= most:
            raise TooManyError(f"This server has {most} unfinished battles. Delete some first.")
        battle, moment = secrets.token_hex(10), now()
        listing = Listing(
            battle, _secret(), device, moment, moment, terms, _told_apart(seats), standing_of(game)
        )
        self.store.add(listing, first_step(game), records.checkpoint(game))
        return listing


def _terms(game: Game, seed: int | None) -> Terms:
    setup = game.setup
    return Terms(setup.plan.id, setup.modules, secrets.randbits(48) if seed is None else seed)


def _told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats, with a number after each name that would otherwise repeat."""
    names = [seat.name for seat in seats]
    return tuple(
        replace(seat, name=f"{seat.name} {number}") if names.count(seat.name) > 1 else seat
        for number, seat in enumerate(seats, 1)
    )


def _people_oppose(seats: Sequence[Seat]) -> bool:
    half = len(seats) // 2
    return all(any(s.kind != "computer" for s in team) for team in (seats[:half], seats[half:]))


def _secret() -> str:
    return secrets.token_hex(16)
