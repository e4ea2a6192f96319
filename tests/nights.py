"""Events for tests of the engine: entrants named by their seed, and results by the winning side."""

from dataclasses import replace

from chalker.club.events import field, outcomes
from chalker.club.events.draw import draw
from chalker.club.events.event import Event
from chalker.club.events.late import admit
from chalker.club.events.model import Entrant
from chalker.club.events.outcomes import Score
from chalker.club.events.read_settings import read_settings


def numbered(size):
    return [f"p{n}" for n in range(1, size + 1)]


def signup(name, settings):
    players = (f"{name}a", f"{name}b") if settings.teams == "fixed" else (str(name),)
    return Entrant(str(name), players, players, checked_in=True)


def published(size, format="single", seed=0, **given):
    settings = read_settings({"format": format, "seeding": "hand", **given})
    signups = tuple(signup(n, settings) for n in range(1, size + 1))
    return replace(draw(Event(settings, seed, signups=signups), {}), phase="running")


def scored(event, number, winner, losing=10):
    """The change alone, with nothing made to follow from it."""
    games = event.stage_of(event.matches[number]).best_of // 2 + 1
    scores = [Score((losing, 21) if winner else (21, losing))] * games
    return outcomes.enter_scores(event, number, scores, 1, "test")


def after(event, change, *args, choice=None):
    return outcomes.follow(event, change(event, *args), 1, choice)


def between(event, one, other):
    """The first match of these two that is still to be played, or else their last."""
    theirs = [n for n, state in event.states.items() if set(state.sides) == {(one,), (other,)}]
    return next((n for n in theirs if event.states[n].status == "ready"), theirs[-1])


def beats(event, winner, loser, losing=10, choice=None):
    number = between(event, str(winner), str(loser))
    side = event.states[number].sides.index((str(winner),))
    return after(event, scored, number, side, losing, choice=choice)


def arrives(event, name):
    late = signup(name, event.settings)
    admitted, how = admit(field.sign_up(event, late), late)
    return outcomes.follow(event, admitted, 1), how


def having(event, *statuses):
    return [number for number, state in event.states.items() if state.status in statuses]
