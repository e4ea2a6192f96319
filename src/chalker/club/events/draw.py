"""Making the draw, and changing it before it is published."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from ..pairing.round_robin import round_robin
from ..pairing.teams import blind_teams
from . import knockout
from .labels import labelled
from .model import Entrant, Event, EventError, Match, Slot, named
from .rounds import add_swiss_round, add_switch_rounds
from .settings import MOST_MATCHES, Settings
from .teams import entrant_of, made_up_of, new_team

_POOL_SIZE = 4
_SWITCH_ROUNDS = 5


def draw(event: Event, ratings: Mapping[str, float]) -> Event:
    """A draft from those who are checked in. By hand, the seeds are the order of the sign-ups."""
    if event.published:
        raise EventError("the draw is already published")
    settings = event.settings
    present = [signup for signup in event.signups if signup.checked_in]
    if settings.blind:
        present = _blind_teams(present, event, ratings)
    if settings.seeding != "hand":
        random.Random(event.seed).shuffle(present)  # which also parts equal ratings
    if settings.seeding == "rating":
        present.sort(key=lambda one: -fmean(ratings.get(player, 0) for player in one.players))
    return lay_out(event, present)


def _blind_teams(
    present: list[Entrant], event: Event, ratings: Mapping[str, float]
) -> list[Entrant]:
    by_id = {signup.id: signup for signup in present}
    strength = {id: ratings.get(signup.players[0], 0) for id, signup in by_id.items()}
    balanced = event.settings.teams == "balanced"
    pairs, odd = blind_teams(list(by_id), event.seed, strength if balanced else None)
    teams = [new_team(event, by_id[one], by_id[other]) for one, other in pairs]
    if odd and event.settings.odd == "alone":
        teams.append(new_team(event, by_id[odd]))
    return teams


def lay_out(event: Event, seeded: Sequence[Entrant]) -> Event:
    """The matches that are known before play, for entrants in the order of their seeds."""
    settings, count = event.settings, len(seeded)
    fewest = settings.entrants_a_match
    if count < fewest:
        who = "teams" if settings.teams != "singles" else "players"
        raise EventError(f"this format needs {fewest} {who} and has {count}; check more people in")
    pools = pool_count(settings, count)
    entrants = tuple(one._replace(pool=_snake(seed, pools)) for seed, one in enumerate(seeded))
    event = replace(
        event, phase="draft", entrants=entrants, matches={}, rounds=round_count(settings, count)
    )
    seeds = [named(entrant.id) for entrant in entrants]
    match settings.format:
        case "swiss":
            return add_swiss_round(event)
        case "switch":
            return add_switch_rounds(event)
        case "single" | "double":
            bracket = _bracket(settings.format, settings, knockout.first_round(seeds), 1)
            return labelled(event.with_matches(*bracket))
    event = event.with_matches(*_round_robins(event, pools))
    if not pools:
        return event
    playoffs = _bracket(
        settings.playoffs, settings, _qualifiers(settings, count), event.next_number
    )
    return labelled(event.with_matches(*playoffs))


def pool_count(settings: Settings, count: int) -> int:
    if settings.format != "pools":
        return 0
    return max(1, min(settings.pools or min(26, round(count / _POOL_SIZE)), count // 2))


def round_count(settings: Settings, count: int) -> int:
    if settings.format == "swiss":
        return settings.rounds or math.ceil(math.log2(count))
    if settings.format == "switch":
        return settings.rounds or min(_SWITCH_ROUNDS, count - 1 + count % 2)
    return 0


def _snake(seed: int, pools: int) -> int:
    if not pools:
        return 0
    lap, place = divmod(seed, pools)
    return pools - place if lap % 2 else place + 1


def _bracket(kind: str, settings: Settings, slots: list[Slot], first_number: int) -> list[Match]:
    if kind == "double":
        return knockout.double(slots, first_number)
    return knockout.single(slots, settings.third_place, first_number)


def _round_robins(event: Event, pools: int) -> list[Match]:
    members = {
        pool: [entrant.id for entrant in event.entrants if entrant.pool == pool]
        for pool in (range(1, pools + 1) if pools else [0])
    }
    size = event.settings.legs * sum(math.comb(len(ids), 2) for ids in members.values())
    if size > MOST_MATCHES:
        raise EventError(
            f"that is {size:,} matches, and {MOST_MATCHES:,} is the most; use more pools"
        )
    pairs = [
        (round, pool, pair)
        for pool, ids in members.items()
        for round, pairs in enumerate(round_robin(ids, event.settings.legs), 1)
        for pair in pairs
    ]
    pairs.sort(key=lambda one: one[:2])
    return [
        Match(number, "pool" if pool else "table", round, named(a), named(b), pool)
        for number, (round, pool, (a, b)) in enumerate(pairs, 1)
    ]


def _qualifiers(settings: Settings, count: int) -> list[Slot]:
    pools = pool_count(settings, count)
    places = max(min(settings.advance, count // pools), 2 if pools == 1 else 1)
    return knockout.from_pools(pools, places)


def change_places(event: Event, one: str, other: str) -> Event:
    """In a draft, two entrants change seeds; or two players of a blind draw change teams, of whom
    one may be waiting for a partner."""
    if event.phase != "draft":
        raise EventError("only a draw that is not yet published can be edited")
    here = {signup.players[0]: signup for signup in event.signups if signup.checked_in}
    if not (event.settings.blind and {one, other} & here.keys()):
        first, second = entrant_of(event, one), entrant_of(event, other)
        swap = {first.id: second, second.id: first}
        return lay_out(event, [swap.get(entrant.id, entrant) for entrant in event.entrants])
    if not {one, other} <= here.keys():
        raise EventError("a player cannot swap with a team; choose two players, or two teams")
    here |= {one: here[other], other: here[one]}
    teams = [made_up_of(team, *(here[p] for p in team.players)) for team in event.entrants]
    return lay_out(event, teams)
