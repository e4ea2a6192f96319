"""The club's players: finding, adding, renaming and merging them."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from ...host import stamps
from ...referee.errors import SetupError, quoted
from ...referee.names import name_key
from ...referee.setup import clean_name
from ...store import players, ratings, results, seats
from ...store.database import Notice, Transaction
from ...store.players import Merge, Player
from .. import access
from ..names import given_name, searchable
from ..refusals import DetailedError, NotFoundError, RefusedError


class PlayerView(TypedDict):
    id: str
    name: str


class MergedDuplicate(PlayerView):
    """`merged_with` is the player, or the other duplicate, that it was merged into."""

    merged_with: PlayerView


class NameHolder(TypedDict):
    player: PlayerView


class NameTakenError(DetailedError[NameHolder]):
    """Another player has that name, or had it before a merge."""


def player_view(player: Player) -> PlayerView:
    return {"id": player.id, "name": player.name}


def find(tx: Transaction, name: str) -> Player | None:
    """A merged duplicate's name finds the player that it was merged into."""
    try:
        found = players.named(tx, clean_name(name))
    except SetupError:  # nobody can have such a name
        return None
    return found.player if found else None


def formerly(tx: Transaction, name: str) -> Player | None:
    """The player who was last renamed from this name."""
    id = players.formerly(tx, name)
    return resolve(tx, [id]).get(id) if id else None


def with_words(tx: Transaction, words: Sequence[str]) -> dict[str, list[str]]:
    """For each word of a search, every id of the players who have it in one of their names."""
    everyone = players.every_name(tx) if words else []
    names = [(searchable(name), player) for _, name, player in everyone]
    found = {}
    for word in words:
        called = {player for name, player in names if word in name}
        found[word] = [id for id, _, player in everyone if player in called]
    return found


def namesakes(tx: Transaction) -> list[list[PlayerView]]:
    """Pairs of players whose names are the same, which only release 1.0 let in."""
    pairs: dict[frozenset[Player], list[PlayerView]] = {}
    for pair in players.namesakes(tx):
        pairs.setdefault(frozenset(pair), list(map(player_view, pair)))
    return list(pairs.values())


def duplicates_of(tx: Transaction, player: Player) -> list[MergedDuplicate]:
    merges = players.merges(tx, player.id)
    names = {player.id: player.name} | {one.id: one.own_name for one in merges}
    return [
        {"id": id, "name": names[id], "merged_with": {"id": other, "name": names[other]}}
        for id, _, _, other in merges
    ]


def find_or_add(tx: Transaction, name: str) -> Player:
    if player := find(tx, name):
        return player
    name = _name(name)
    players.add(tx, Player(stamps.new_id(10), name))
    added = players.named(tx, name)
    assert added
    seats.claim(tx, name, added.own_id)
    return added.player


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
    player, name = player_of(tx, id), _name(name)
    holder = players.named(tx, name)
    if holder and holder.player != player:
        raise _clash(name, holder.player, "if they are the same person, merge the two")
    if holder and holder.own_id != player.id:  # a duplicate, so that both names still lead here
        _trade_names(tx, player, holder.own_id, name)
    else:
        players.keep_former_name(tx, player.id, player.name)
        _call(tx, player.id, name)
    tx.tell(Notice("room"))
    return Player(player.id, name)


def merge(tx: Transaction, key: str | None, id: str, into: str) -> Player:
    """The duplicate `id` becomes the player `into`, whose name is kept. No result is rewritten."""
    access.need_organiser(tx, key)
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


def leaving(tx: Transaction, id: str) -> list[Merge]:
    """The duplicate `id`, and those that had been merged into it. None if it is not merged."""
    merges = players.merges(tx, player_of(tx, id).id)
    found = [one for one in merges if one.id == id]
    for one in found:
        found += [other for other in merges if other.other == one.id]
    return found


def unmerge(tx: Transaction, going: list[Merge]) -> Player:
    """`going` are from `leaving`."""
    id, ids = going[0].id, [one.id for one in going]
    kept = player_of(tx, id)
    for sport, place in results.first_places(tx, ids).items():
        ratings.mark(tx, sport, place)
    for one in going:
        _take_name_back(tx, Player(one.id, one.name), one.own_name, kept, ids)
    players.unmerge(tx, id, ids[1:])
    seats.part(tx, ids, ids_of(tx, kept))
    tx.tell(Notice("room"))
    return player_of(tx, id)


def _take_name_back(tx: Transaction, one: Player, own: str, kept: Player, going: list[str]) -> None:
    """A rename may have traded it. If someone else has taken it since, it is theirs."""
    holder = players.named(tx, own)
    if holder is None:
        _call(tx, one.id, own)
    elif holder.player.id == kept.id and holder.own_id not in going:
        _trade_names(tx, one, holder.own_id, own)


def _trade_names(tx: Transaction, one: Player, holder: str, name: str) -> None:
    players.rename(tx, one.id, "")  # no two may be spelt alike, even for a moment
    players.rename(tx, holder, one.name)
    players.rename(tx, one.id, name)


def _call(tx: Transaction, id: str, name: str) -> None:
    players.rename(tx, id, name)
    seats.claim(tx, name, id)


def _name(name: str) -> str:
    return given_name(name, "the player needs a name")


def _clash(name: str, other: Player, advice: str) -> NameTakenError:
    taken = f"there is already a player called {quoted(other.name)}"
    if name_key(name) != name_key(other.name):
        taken = f"{quoted(name)} is another name of {quoted(other.name)}"
    return NameTakenError(f"{taken}; {advice}", {"player": player_view(other)})
