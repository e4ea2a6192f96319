"""The boards and players that are taken, and which match should go to which board."""

import heapq
from collections.abc import Iterator
from itertools import repeat, takewhile
from typing import NamedTuple

from ...club.events.event import Event
from ...club.events.model import Match
from ...club.events.queue import Waiting
from ...host import stamps
from ...store import boards, games
from ...store.boards import Board
from ...store.database import Transaction
from ...store.players import Player
from ..leagues import calling
from ..leagues.calling import Due
from . import loading
from .loading import Stored

# A casual game keeps its board from an event until it has been left for this long.
_CASUAL_GAME_HOLDS = 15 * stamps.MINUTE
SKIP = 5 * stamps.MINUTE


def boards_for(event: Event, every: list[Board]) -> list[Board]:
    chosen, sport = event.settings.boards, event.settings.sport
    return [b for b in every if b.sport in (None, sport) and (chosen is None or b.id in chosen)]


class Move(NamedTuple):
    """A match goes to a board, or with None comes off its board. A fixture's `event` is its
    `Due.owner`."""

    event: str
    number: int
    board: str | None


class Floor:
    """Every event and league night under way, with the boards and players that are taken."""

    def __init__(self, tx: Transaction, *also: Stored) -> None:
        self._tx = tx
        self.events = {one.row.id: one for one in loading.under_way(tx)}
        self.events |= {stored.row.id: stored for stored in also}
        nights = calling.nights(tx)
        self.boards = boards.every(tx) if self.events or nights else []
        self.fixtures = calling.due(tx, nights, self.boards)
        self.people: dict[str, Player] = {}
        self.taken = {due.board for due in self.fixtures if due.board}
        self.at_fixtures = {id for due in self.fixtures if due.board for id in due.players}
        self.busy: set[str] = set()
        # For a fixture that has begun, or a match that has begun and is waiting for a board.
        self.reserved = {id for due in self.fixtures if not due.waiting.fresh for id in due.players}

    def players(self, event: Event, number: int) -> set[str]:
        a, b = event.states[number].known_sides
        ids = event.players(a + b)
        if not all(id in self.people for id in ids):  # only for the events that have a turn
            self.people |= loading.people(self._tx, event)
        return {self.people[id].id for id in ids}

    def on_boards(self) -> list[tuple[Stored, Match]]:
        """Those that have begun first. Of two on one board, one that has come back to it goes
        ahead of one that it is showing, and that ahead of any other."""
        showing = {board.game_id for board in self.boards}
        placed = [(s, m) for s in self.events.values() for m in s.event.on_boards]
        return sorted(
            placed,
            key=lambda one: (
                not one[1].started,
                bool(one[1].games),
                not any(game.id in showing for game in one[1].games),
            ),
        )

    def could_go_back(self, event: Event, number: int, board: str | None) -> bool:
        """Whether nothing has begun on this board, or with this match's players."""
        players = self.players(event, number)
        if players & self.at_fixtures:
            return False
        return not any(
            match.started and (match.board == board or players & self.players(other, match.number))
            for (_, other), match in self.on_boards()
        ) and any(free.id == board for free in boards_for(event, self.free_boards(None)))

    def moves(self, now: int, watched: bool = False) -> list[Move]:
        """Only by a time that was `watched` does a casual game lose its board."""
        moves = [*self._keep_or_release(), *self._keep_fixtures()]
        if any(move.board is None for move in moves):
            return moves  # those that came off join the queue first
        return moves + list(self._fill(now, watched))

    def _keep_or_release(self) -> Iterator[Move]:
        showing = {board.id: board.game_id for board in self.boards}
        for _, event in self.events.values():
            for waiting in _begun(event):
                self.reserved |= self.players(event, waiting.number)
        for (row, event), match in self.on_boards():
            assert match.board
            players = self.players(event, match.number)
            clash = players & self.busy or (not match.started and players & self.reserved)
            stays = not match.held and (match.started or event.phase == "running")
            usable = {board.id for board in boards_for(event, self.boards)}
            if clash or not stays or match.board not in usable - self.taken:
                yield Move(row.id, match.number, None)
                continue
            self.taken.add(match.board)
            self.busy |= players
            # Between its games, or after another match came back to this board and left again.
            if match.open_game is None or match.open_game.id != showing[match.board]:
                yield Move(row.id, match.number, match.board)

    def _keep_fixtures(self) -> Iterator[Move]:
        """A fixture stays on its board through its card. Until it begins, it gives way."""
        for due in self.fixtures:
            clash = (due.players | due.teams) & (self.busy | self.reserved)
            if due.board and not (due.waiting.fresh and clash):
                self.busy |= due.players | due.teams
                if due.game is None:
                    yield Move(due.owner, due.fixture.number, due.board)
            elif due.game and due.game.board_id and not due.game.plays:
                yield Move(due.owner, due.fixture.number, None)

    def free_boards(self, now: int | None) -> list[Board]:
        """With no time, a casual game holds its board however long it has been left. So does a
        fixture's, once its night is closed."""
        untaken = [board for board in self.boards if board.id not in self.taken]
        in_use = {
            row.id
            for row in games.some(self._tx, [board.game_id for board in untaken if board.game_id])
            if row.status == "playing"
            and (row.match is None or row.league_id)
            and (now is None or abs(now - row.updated) < _CASUAL_GAME_HOLDS)
        }
        return [board for board in untaken if board.game_id not in in_use]

    def _fill(self, now: int, watched: bool) -> Iterator[Move]:
        free = self.free_boards(now if watched else None) if self.boards else []
        if not free:
            return
        suits = {id: boards_for(stored.event, free) for id, stored in self.events.items()}
        queues = [
            zip(event.queue if event.phase == "running" else _begun(event), repeat(id))
            for id, (_, event) in self.events.items()
            if suits[id]
        ]
        fixtures = {(due.waiting, due.owner): due for due in self.fixtures if not due.board}
        for due in fixtures.values():
            sport = due.stored.league.settings.sport
            suits[due.owner] = [board for board in free if board.sport in (None, sport)]
        for waiting, id in heapq.merge(*queues, fixtures):
            board = next((board for board in suits[id] if board in free), None)
            if board is None:
                continue
            if id in self.events:
                players = self._match_wants(self.events[id].event, waiting, now)
            else:
                players = self._fixture_wants(fixtures[waiting, id])
            if players is None or players & self.busy:
                continue
            if waiting.fresh and players & self.reserved:
                continue
            free.remove(board)
            self.busy |= players
            yield Move(id, waiting.number, board.id)
            if not free:
                return

    def _match_wants(self, event: Event, waiting: Waiting, now: int) -> set[str] | None:
        if waiting.fresh and _skipped(event.matches[waiting.number], now):
            return None
        return self.players(event, waiting.number)

    def _fixture_wants(self, due: Due) -> set[str] | None:
        """Whether it is called or not, its teams' later slots wait for it."""
        its_turn = not due.teams & self.busy
        self.busy |= due.teams
        return due.players if its_turn else None


def _skipped(match: Match, now: int) -> bool:
    """A wait far longer than a skip means that the clock was set back."""
    return now < match.not_before < now + 2 * SKIP


def _begun(event: Event) -> Iterator[Waiting]:
    """Matches that have begun and are waiting for a board."""
    return takewhile(lambda waiting: not waiting.fresh, event.queue)
