"""Reporting a fixture's result, answering a report, and the secretary's corrections."""

from collections.abc import Sequence
from typing import NamedTuple

from ...club.leagues import reports
from ...club.leagues.model import Fixture, League, LeagueError
from ...club.leagues.reports import result_words
from ...club.leagues.scores import Typed
from ...host import stamps
from ...store import settings
from ...store.database import Transaction
from .. import access
from ..refusals import ConflictError, NotFoundError
from ..watch import Watch
from . import games, keys, loading
from .loading import Stored
from .report_views import FixtureReport, report_view

_CLOCK = "The clock"  # in a fixture's history
_LAST_ASKED = "league-clock"


class Turn(NamedTuple):
    """A fixture, in the hands of one of its captains or of the secretary."""

    tx: Transaction
    stored: Stored
    fixture: Fixture
    side: int | None

    @property
    def league(self) -> League:
        return self.stored.league

    def save(self, changed: Fixture, what: str) -> FixtureReport:
        stored = self.stored
        if changed != self.fixture:
            who = keys.who(self.league, self.fixture, self.side)
            stored = games.commit(self.tx, stored, self.league.with_fixtures(changed), what, who)
        return report_view(self.tx, stored, changed.number, self.side)

    def need_unchanged(self, seen: str | None) -> None:
        """Nobody answers for a result that they have not seen."""
        if seen is not None and seen != (now := result_words(self.league, self.fixture)):
            raise ConflictError(f"the result has just been changed to: {now}")


def turn(tx: Transaction, key: str | None, id: str, number: int) -> Turn:
    stored = loading.load(tx, id)
    if number not in stored.league.fixtures:
        raise NotFoundError(f"there is no fixture {number}")
    fixture = stored.league.fixtures[number]
    return Turn(tx, stored, fixture, keys.side_of(tx, key, stored, fixture))


def look(tx: Transaction, key: str | None, id: str, number: int) -> FixtureReport:
    mine = turn(tx, key, id, number)
    return report_view(tx, mine.stored, number, mine.side)


def report(
    tx: Transaction,
    key: str | None,
    id: str,
    number: int,
    typed: Sequence[Typed],
    forfeits: Sequence[int] = (),
) -> FixtureReport:
    mine = turn(tx, key, id, number)
    league, was = mine.league, mine.fixture
    new = reports.report(league, was, mine.side, typed, forfeits, stamps.millis())
    before, after = result_words(league, was), result_words(league, new)
    if new.state == "disputed":
        what = f"Disputed the result. {new.dispute}"
    elif before == after:
        what = f"Confirmed the result: {after}"
    elif was.state == "open":
        what = f"Reported the result: {after}"
    else:
        what = f"Changed the result from {before} to {after}"
    return mine.save(new, what)


def confirm(
    tx: Transaction, key: str | None, id: str, number: int, seen: str | None = None
) -> FixtureReport:
    mine = turn(tx, key, id, number)
    mine.need_unchanged(seen)
    new = reports.confirm(mine.league, mine.fixture, mine.side)
    return mine.save(new, f"Confirmed the result: {result_words(mine.league, new)}")


def dispute(
    tx: Transaction, key: str | None, id: str, number: int, why: str, seen: str | None = None
) -> FixtureReport:
    mine = turn(tx, key, id, number)
    mine.need_unchanged(seen)
    why = " ".join("".join(c if c.isprintable() else " " for c in why).split())
    if not why:
        raise LeagueError("say what is wrong, so that the secretary can settle it", key="why")
    new = reports.dispute(mine.league, mine.fixture, mine.side, why)
    return mine.save(new, f"Disputed the result. {why}")


def reopen(tx: Transaction, key: str | None, id: str, number: int) -> FixtureReport:
    access.need_organiser(tx, key)
    mine = turn(tx, key, id, number)
    was = result_words(mine.league, mine.fixture)
    return mine.save(reports.reopened(mine.fixture), f"Removed the result, which was: {was}")


def any_waiting(tx: Transaction) -> bool:
    return any(reports.waiting(one.league) for one in loading.every(tx))


def let_stand(tx: Transaction, watch: Watch) -> None:
    """Asked again and again while a report waits, so a long gap is time with no server to reach."""
    if (now := watch.now(tx)) is None:
        return
    last = int(settings.get(tx, _LAST_ASKED) or 0)
    settings.put(tx, _LAST_ASKED, str(now))
    for row, _ in list(loading.every(tx)):
        stored = loading.load(tx, row.id)  # afresh, as an earlier league may have freed it a board
        if longer := reports.given_longer(stored.league, last, now):
            what = "Chalker was off for a while, so there is that much longer to answer"
            stored = games.commit(tx, stored, stored.league.with_fixtures(*longer), what, _CLOCK)
        if lapsed := reports.lapsed(stored.league, now):
            what = "Nobody disputed the result in time, so it stands"
            games.commit(tx, stored, stored.league.with_fixtures(*lapsed), what, _CLOCK)
