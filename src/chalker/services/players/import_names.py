"""The names in a file, set against the club's players."""

from collections.abc import Iterable, Mapping

from ...referee.errors import quoted
from ...referee.names import name_key
from ...store import players as stored_players
from ...store.database import Transaction
from ...store.players import Player
from ..refusals import RefusedError
from . import players

# What one import may add.
MOST_NEW_PLAYERS = 500
IN_PARTS = (
    "import the top of the file first, and then more of it. "
    "To move a whole club, use its file from the organiser's page"
)


def in_the_club(tx: Transaction, names: Iterable[str]) -> dict[str, Player]:
    found, unknown = {}, 0
    most = MOST_NEW_PLAYERS + len(stored_players.every(tx))  # any of them may have been renamed
    for name in dict.fromkeys(names):
        if player := players.find(tx, name) or players.formerly(tx, name):
            found[name] = player
        elif (unknown := unknown + 1) > most:
            raise _too_many()
    return found


class Names:
    """The names that an import saves."""

    def __init__(self, tx: Transaction, names: Iterable[str], club: Mapping[str, Player]) -> None:
        names = list(dict.fromkeys(names))
        self.everyone = [player.name for player in stored_players.every(tx)]
        self.known = {name: club[name] for name in names if name in club}
        self.new = [name for name in names if name not in club]
        if len(self.new) > MOST_NEW_PLAYERS:
            raise _too_many()

    def shown(self, name: str) -> str:
        return self.known[name].name if name in self.known else name

    def notes(self) -> list[str]:
        return [
            f"{quoted(name)} is read as {quoted(player.name)}, who had that name."
            for name, player in self.known.items()
            if name_key(name) != name_key(player.name)
        ]

    def id_of(self, tx: Transaction, name: str) -> tuple[str, bool]:
        """And whether the player has just been added."""
        if name in self.known:
            return _own_id(tx, name, self.known[name]), False
        found = players.find(tx, name)
        return (found or players.find_or_add(tx, name)).id, not found


def _own_id(tx: Transaction, name: str, player: Player) -> str:
    """A merged duplicate keeps the games under its name, for the day that the merge is undone."""
    holder = stored_players.named(tx, name)
    return holder.own_id if holder else player.id


def _too_many() -> RefusedError:
    return RefusedError(f"one import adds {MOST_NEW_PLAYERS} new players at most; {IN_PARTS}")
