"""Which of a file's games the club already has.

Games are compared by their players as they are today, so merges and spellings change nothing. Each
result accounts for one game at most, so a game that was really played twice counts twice.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple, TypeVar

from ...club.files.lookalikes import lookalikes
from ...club.files.played import Played
from ...referee.errors import quoted
from ...referee.names import name_key
from ...store import results
from ...store.database import Transaction
from ...store.players import Player
from ...store.results import Result
from . import players
from .days import day_of, noon_of
from .import_views import Repeated

T = TypeVar("T")

_IMPORTED = "past-"
# So many games that agree in all else make up for a name or a date that differs.
_NO_COINCIDENCE = 3


class Repeat(NamedTuple):
    why: str
    kind: Repeated


class _Game(NamedTuple):
    """A game as it is compared. A player is an id, or a name that the club does not have."""

    winners: frozenset[str]
    losers: frozenset[str]
    sport: str
    score: tuple[int, ...] | None  # the winners' first
    when: date | str  # with no day, its season or event

    def among(self, others: Mapping[str, str]) -> "_Game":
        won, lost = (frozenset(others.get(one, one) for one in side) for side in self[:2])
        return self._replace(winners=won, losers=lost)


class _Kept(NamedTuple):
    result: Result
    game: _Game


class Repeats:
    """`found` is by a game's place in `games`. `club` gains the names that players were imported
    under and have since given up."""

    def __init__(
        self, tx: Transaction, games: Sequence[Played], club: Mapping[str, Player]
    ) -> None:
        self.club = dict(club)
        self.found: dict[int, Repeat] = {}
        self._games = games
        self._live = {result.id: result for result in results.every(tx)}
        self._originals = {result.id: result for result in results.every_original(tx)}
        forms = [*self._live.values(), *self._originals.values()]
        self._players = players.resolve(tx, {id for one in forms for id in _seats(one)})
        self._now = {id: player.id for id, player in self._players.items()}
        self._kept = list(map(self._compared, forms))
        self._used: dict[str, int] = {}
        self._digests = list(map(_digest, games))

        # What was mended comes second, as a file may hold it as it is and a twin of it as it was.
        self._by_id(id for id in self._live if id not in self._originals)
        self._follow_renames()
        self._rows = [self._row(game) for game in games]
        self._match(self._kept[: len(self._live)], lambda game: game)
        self._by_id(self._originals)
        self._by_players()
        self._by_order()
        self._by_night()
        self._by_other_spellings()

    def new_ids(self, places: Iterable[int]) -> Iterator[str]:
        numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
        for digest in (self._digests[place] for place in places):
            ids = (f"{digest}-{number}" for number in numbers[digest])
            yield next(id for id in ids if id not in self._live and id not in self._originals)

    def clashes(self) -> Iterator[tuple[int, Played]]:
        """New games that may be corrections, each with an imported result that no row accounts
        for: of the same sides and day, or undated and only the other way round."""

        def meeting(game: _Game) -> Hashable:
            score = None if isinstance(game.when, date) else game.score
            told = score or isinstance(game.when, date)
            return told and (frozenset(game[:2]), game.sport, game.when, score)

        spare = [one for one in self._imported() if self._live.get(one.result.id) is one.result]
        # Release 1.0 saved a date in the future as the moment of the import.
        misdated = [one for one in spare if _is_misdated(one.result)]
        pairs = dict(self._pairs(misdated, lambda game: game[:4])) | dict(
            self._pairs(spare, meeting)
        )
        for place, (result, game) in sorted(pairs.items()):
            a, b = (tuple(self._players[id].name for id in side) for side in result.teams)
            day = game.when if isinstance(game.when, date) else None
            yield place, Played((a, b), result.score, result.winner, 0, day)

    def _by_id(self, ids: Iterable[str]) -> None:
        """A row that is spelt as it was imported. This holds whatever has become of its players."""
        free: defaultdict[str, list[str]] = defaultdict(list)
        for id in ids:
            if id not in self._used:
                free[id.rpartition("-")[0]].append(id)
        for place, digest in enumerate(self._digests):
            if place not in self.found and free.get(digest):
                self._take(place, free[digest].pop())

    def _follow_renames(self) -> None:
        could_be: dict[str, set[str]] = {}
        for id, place in self._used.items():
            game, kept = self._games[place], self._compared(self._live[id]).game
            for names, ids in zip(_won_first(game.sides, game.winner), kept[:2], strict=True):
                left = set(ids) - {self.club[name].id for name in names if name in self.club}
                for name in set(names) - self.club.keys():
                    could_be[name] = could_be.get(name, left) & left
        today = {player.id: player for player in self._players.values()}
        for name, left in could_be.items():
            if len(left) == 1:
                self.club[name] = today[min(left)]

    def _by_players(self) -> None:
        def whatever_the_score(game: _Game) -> Hashable:
            return isinstance(game.when, date) and game._replace(score=None)

        self._match(self._kept[len(self._live) :], lambda game: game)
        self._match((one for one in self._kept if not one.game.score), whatever_the_score)
        self._match(self._kept, whatever_the_score, lambda row: not row.score)

    def _by_order(self) -> None:
        """Games that were imported with no date, and have one in this file. One alone could be any
        game with that score, so it takes several in a row."""
        undated = [one for one in self._imported() if one.result.at is None and one.game.score]
        size = min(_NO_COINCIDENCE, max(2, len(undated)))
        runs = {tuple(one.game[:4] for one in run): run for run in _runs(undated, size)}
        free = [place for place, game in enumerate(self._games) if game.day]
        for places in _runs([place for place in free if place not in self.found], size):
            run = runs.get(tuple(self._rows[place][:4] for place in places), ())
            for place, one in zip(places, run, strict=False):
                if place not in self.found and one.result.id not in self._used:
                    self._take(place, one.result.id)

    def _by_night(self) -> None:
        """Release 1.0 dated only the first game of a night whose date was written once."""
        early = {
            one.result.id: one for one in self._imported(used=True) if not one.result.import_id
        }
        nights = {self._rows[place].when for id, place in self._used.items() if id in early}
        self._match(
            (one for one in early.values() if one.result.at is None),
            lambda game: game[:4],
            lambda row: isinstance(row.when, date) and row.when in nights,
        )

    def _by_other_spellings(self) -> None:
        """Games imported for a player whom the file has stopped naming."""
        named = {self._who(name): name for game in self._games for name in sum(game.sides, ())}
        days = {row.when for place, row in enumerate(self._rows) if place not in self.found}
        spare = [one for one in self._imported() if one.game.when in days]
        gone = {
            self._players[id].name: id
            for _, game in spare
            for id in game.winners | game.losers
            if id not in named and id in self._players
        }
        ids = {name: id for id, name in named.items()}
        alike = lookalikes(gone, ids)
        others = self._stand_ins(spare, set(gone.values())) | {
            gone[old]: ids[new] for old, new in alike.items() if new in ids
        }
        respelt = [one._replace(game=one.game.among(others)) for one in spare]
        for place, (result, _) in self._pairs(respelt, lambda game: game):
            was = (self._players[id] for id in _seats(result) if self._now.get(id) in others)
            changes = (f"{quoted(one.name)} for {quoted(named[others[one.id]])}" for one in was)
            self._take(place, result.id)
            if result.id in self._live:
                why = f"already imported, with {' and '.join(sorted(changes))}"
                self.found[place] = Repeat(why, "respelt")

    def _stand_ins(self, spare: Iterable[_Kept], gone: Collection[str]) -> dict[str, str]:
        """Who in the file has most of the games of a player who is gone from it."""
        gaps: defaultdict[_Game, set[str]] = defaultdict(set)
        for place, row in enumerate(self._rows):
            if place not in self.found and row.score and isinstance(row.when, date):
                for one in row.winners | row.losers:
                    gaps[row.among({one: ""})].add(one)
        votes: Counter[tuple[str, str]] = Counter()
        played: Counter[str] = Counter()
        for game in {one.game for one in spare}:
            for old in filter(gone.__contains__, game.winners | game.losers):
                played[old] += 1
                votes.update((old, new) for new in gaps.get(game.among({old: ""}), ()))
        return {
            old: new
            for (old, new), games in votes.items()
            if games >= _NO_COINCIDENCE and games * 2 > played[old]
        }

    def _imported(self, used: bool = False) -> list[_Kept]:
        every = (one for one in self._kept if one.result.id.startswith(_IMPORTED))
        return [one for one in every if used or one.result.id not in self._used]

    def _match(
        self,
        kept: Iterable[_Kept],
        key: Callable[[_Game], Hashable],
        rows: Callable[[_Game], bool] = lambda _: True,
    ) -> None:
        for place, one in self._pairs(kept, key, rows):
            self._take(place, one.result.id)

    def _pairs(
        self,
        kept: Iterable[_Kept],
        key: Callable[[_Game], Hashable],
        rows: Callable[[_Game], bool] = lambda _: True,
    ) -> Iterator[tuple[int, _Kept]]:
        """Rows and results that are still free, paired by a key. A false key pairs with nothing."""
        waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
        for place, row in reversed(list(enumerate(self._rows))):
            if place not in self.found and rows(row) and (its := key(row)):
                waiting[its].append(place)
        for one in kept if waiting else ():
            if one.result.id not in self._used and (places := waiting.get(key(one.game))):
                yield places.pop(), one

    def _take(self, place: int, id: str) -> None:
        self._used[id] = place
        if id not in self._live:
            self.found[place] = Repeat("imported before, and removed by hand", "removed")
        elif id in self._originals:
            self.found[place] = Repeat("already imported, and corrected by hand", "same")
        elif id.startswith(_IMPORTED):
            self.found[place] = Repeat("already imported", "same")
        else:
            self.found[place] = Repeat("already in the club's results", "same")

    def _who(self, name: str) -> str:
        return self.club[name].id if name in self.club else f"new {name_key(name)}"

    def _row(self, game: Played) -> _Game:
        won, lost = (frozenset(map(self._who, s)) for s in _won_first(game.sides, game.winner))
        score = game.score and _won_first(game.score, game.winner)
        return _Game(won, lost, game.sport, score, game.day or _occasion(game.label))

    def _compared(self, result: Result) -> _Kept:
        sides = _won_first(result.teams, result.winner)
        won, lost = (frozenset(self._now.get(id, id) for id in side) for side in sides)
        score = result.score and _won_first(result.score, result.winner)
        when = _occasion(result.label) if result.at is None else day_of(result.at)
        return _Kept(result, _Game(won, lost, result.sport, score, when))


def _won_first(pair: tuple[T, T], winner: int | None) -> tuple[T, T]:
    return (pair[1], pair[0]) if winner else pair


def _is_misdated(result: Result) -> bool:
    return (
        not result.import_id and result.at is not None and result.at != noon_of(day_of(result.at))
    )


def _runs(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(len(items) - size + 1))


def _seats(result: Result) -> list[str]:
    return [*result.teams[0], *result.teams[1]]


def _occasion(label: str | None) -> str:
    return ", ".join(sorted(name_key(label or "").split(", ")))


def _digest(game: Played) -> str:
    """What a row says, as the start of its result's id. Stored ids depend on this form."""
    sides = (sorted(map(name_key, side)) for side in game.sides)
    when = game.day.isoformat() if game.day else list(map(name_key, game.occasion))
    outcome = _won_first(("won", "lost"), game.winner)
    said = json.dumps([game.sport, when, sorted(zip(sides, game.score or outcome, strict=True))])
    return _IMPORTED + hashlib.sha256(said.encode()).hexdigest()[:20]
