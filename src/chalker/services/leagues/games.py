"""Every change to a league's fixtures is saved here, with all that follows from it."""

from ...club.leagues.model import League
from ...store.database import Transaction
from . import loading
from .loading import SECRETARY, Stored


def commit(
    tx: Transaction, stored: Stored, league: League, what: str = "", who: str = SECRETARY
) -> Stored:
    return loading.save(tx, stored, league, what, who)
