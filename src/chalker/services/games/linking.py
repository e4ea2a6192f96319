"""Rating the games whose names have become players', a few games at a time."""

from ...store import games, seats
from ...store.database import Database, Transaction, give_way
from .. import access
from .damaged import is_whole
from .records import for_ratings, played_at, rate
from .replays import game_of

FEW = 10  # games that a server can link itself
_AT_A_TIME = 2  # each is replayed in the transaction, which a play may have to wait behind


def waiting(tx: Transaction) -> int:
    """How many games there are to link, counting no further than one more than a few."""
    return len(seats.to_link(tx, FEW + 1))


def unrated(tx: Transaction) -> int:
    """How many games between players release 1.0 left unrated, for the organiser to decide on."""
    return seats.held(tx)


def decide(tx: Transaction, key: str | None, to_rate: bool) -> None:
    access.need_organiser(tx, key)
    (seats.release if to_rate else seats.drop_held)(tx)


def link_some(tx: Transaction) -> bool:
    """False if there were none. No change is logged, so a pad in play is not disturbed."""
    found = seats.to_link(tx, _AT_A_TIME)
    for id in found:
        row = games.get(tx, id, lock=True)
        seats.linked(tx, id)
        if row is None or row.stored_player_ids or row.event_id or not is_whole(row):
            continue
        game = game_of(row)
        if teams := for_ratings(tx, game, seats.player_ids(tx, id)):
            games.set_players(tx, id, teams)
            if row.status == "finished":
                rate(tx, game, teams, played_at(tx, row, game))
    return bool(found)


def link_all(database: Database) -> None:
    while True:
        with database.read() as tx:
            if not waiting(tx):
                return
        with database.write() as tx:
            link_some(tx)
        give_way()
