"""The SQLite file in which battles are kept."""

from spearhead.server.store.battles import Store
from spearhead.server.store.rows import Listing, Seat, Standing, Step, Terms

__all__ = ["Listing", "Seat", "Standing", "Step", "Store", "Terms"]
