"""The club's players: finding, adding, renaming and merging them."""

from collections.abc import Iterable
from typing import TypedDict

from ...host import stamps
from ...referee.errors import SetupError, quoted
from ...referee.setup import clean_name, fold
from ...store import players, ratings, results
from ...store.database import Notice, Transaction
from ...store.players import Player
from .. import access
from ..names import given_name
from ..refusals import DetailedError, NotFoundError, RefusedError


class PlayerView(TypedDict):
    id: str
    name: str


class NameHolder(TypedDict):
    player: PlayerView


class NameTakenError(DetailedError[NameHolder]):
    """Another player has that name, or had it before a merge."""


def player_view(player: Player) -> PlayerView:
    return {"id": player.id, "name": player.name}


def find(tx: Transaction, name: str) -> Player | None:
    """A merged duplicate's name finds the player that it was merged into."""
    try:
        return players.by_name(tx, fold(clean_name(name)))
    except SetupError:  # nobody can have such a name
        return None


def find_or_add(tx: Transaction, name: str) -> Player:
    name = _name(name)
    if not (player := find(tx, name)):
        players.add(tx, Player(stamps.new_id(10), name), fold(name))
        player = find(tx, name)
    assert player
    return player


def resolve(tx: Transaction, ids: Iterable[str]) -> dict[str, Player]:
    """Each id's player as they are now, after merges. Unknown ids are left out."""
    return players.by_ids(tx, set(ids))


def player_of(tx: Transaction, id: str) -> Player:
    if player := resolve(tx, [id]).get(id):
        return player
    raise NotFoundError("there is no such player")


def ids_of(tx: Transaction, player: Player) -> list[str]:
    """Every id that this player's results may be under."""
    return [player.id, *(duplicate.id for duplicate in players.duplicates(tx, player.id))]


def add(tx: Transaction, key: str | None, name: str) -> Player:
    access.need_organiser(tx, key)
    if other := find(tx, name):
        raise _clash(name, other, "if this is someone else, add an initial or a surname")
    return find_or_add(tx, name)


def rename(tx: Transaction, key: str | None, id: str, name: str) -> Player:
    access.need_organiser(tx, key)
    players.lock(tx, [player_of(tx, id).id])
    player, name = player_of(tx, id), _name(name)
    if (other := find(tx, name)) and other.id != player.id:
        raise _clash(name, other, "if they are the same person, merge the two")
    for duplicate in players.duplicates(tx, player.id):
        if fold(duplicate.name) == fold(name):  # the two trade names, so that both still lead here
            players.rename(tx, player.id, name, "")
            players.rename(tx, duplicate.id, player.name, fold(player.name))
    players.rename(tx, player.id, name, fold(name))
    tx.tell(Notice("room"))
    return Player(player.id, name)


def merge(tx: Transaction, key: str | None, id: str, into: str) -> Player:
    """The duplicate `id` becomes the player `into`, whose name is kept. No result is rewritten."""
    access.need_organiser(tx, key)
    players.lock(tx, [player_of(tx, id).id, player_of(tx, into).id])
    duplicate, kept = player_of(tx, id), player_of(tx, into)
    if id == into:
        raise RefusedError("a player cannot be merged with themselves; choose the other one")
    if duplicate == kept:  # asked twice
        return kept
    for sport, place in results.first_places(tx, ids_of(tx, duplicate)).items():
        ratings.mark(tx, sport, place)
    players.merge(tx, duplicate.id, kept.id)
    tx.tell(Notice("room"))
    return kept


def _name(name: str) -> str:
    return given_name(name, "the player needs a name")


def _clash(name: str, other: Player, advice: str) -> NameTakenError:
    taken = f"there is already a player called {quoted(other.name)}"
    if fold(name) != fold(other.name):
        taken = f"{quoted(name)} is another name of {quoted(other.name)}"
    return NameTakenError(f"{taken}; {advice}", {"player": player_view(other)})
