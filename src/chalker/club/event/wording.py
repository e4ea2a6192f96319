"""An event's rounds, places and changes in words."""

from collections.abc import Mapping
from string import ascii_uppercase

from ...referee.sentences import score_text
from .model import TABLES, Event, Lineup, Match, Slot
from .placings import placings
from .states import OPEN, State, states, table

Names = Mapping[str, str]  # of players, by id


def ordinal(number: int) -> str:
    ending = (
        "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"


def pool_name(pool: int) -> str:
    return f"Pool {ascii_uppercase[pool - 1]}"


def lineup_name(event: Event, lineup: Lineup, names: Names) -> str:
    entrants = map(event.entrant, lineup)
    return " & ".join(one.name or " & ".join(names[p] for p in one.players) for one in entrants)


def round_name(event: Event, match: Match) -> str:
    if match.group in TABLES:
        pool = f"{pool_name(match.pool)}, round" if match.pool else "Round"
        return f"{pool} {match.round}"
    if match.group == "reset" and states(event)[match.number].status == "waiting":
        return "Reset, if needed"
    if match.group in ("final", "reset", "third"):
        return {"final": "Final", "reset": "Reset final", "third": "Third place"}[match.group]
    if "last rounds" not in event.memo:
        ordered = sorted(event.matches.values(), key=lambda one: one.round)
        event.memo["last rounds"] = {one.group: one.round for one in ordered}
    last = event.memo["last rounds"]
    if "reset" in last:
        stage = "final" if match.round == last[match.group] else f"round {match.round}"
        return f"{match.group.capitalize()}' {stage if match.round else 'play-in'}"
    if not match.round:
        return "Play-in"
    return {1: "Semi-final", 2: "Quarter-final"}.get(
        last["final"] - match.round, f"Round {match.round}"
    )


def side_name(event: Event, match: Match, side: int, names: Names) -> str:
    lineup = states(event)[match.number].sides[side]
    if lineup is None:
        return _slot_name(event, (match.a, match.b)[side])
    if match.played_by and not any(event.entrant(id).name for id in lineup):
        return " & ".join(names[player] for player in match.played_by[side])
    return lineup_name(event, lineup, names) or "Bye"


def _slot_name(event: Event, slot: Slot) -> str:
    if slot.kind == "place":
        return f"{ordinal(slot.place)} in {pool_name(slot.pool)}"
    feeder, state = event.matches[slot.match], states(event)[slot.match]
    if slot.kind == "winner" and () in state.sides and None in state.sides:
        return _slot_name(event, (feeder.a, feeder.b)[state.sides.index(None)])  # through a bye
    return f"{slot.kind.capitalize()} of {slot.match}"


def pairing(event: Event, match: Match, names: Names) -> str:
    return " vs ".join(side_name(event, match, side, names) for side in (0, 1))


def result_words(event: Event, match: Match, names: Names) -> str:
    state = states(event)[match.number]
    if state.status == "void":
        return "void"
    if state.status in OPEN or state.status == "unneeded":
        return "in play" if state.status == "playing" else "not played"
    if state.winner is None:
        return "forfeited by both" if state.status == "forfeit" else "not played"
    winner = side_name(event, match, state.winner, names)
    if state.status != "done":
        return f"{winner} by {'forfeit' if state.status == 'forfeit' else 'a bye'}"
    scores = (leg.score[:: -1 if state.winner else 1] for leg in match.legs if leg.score)
    return f"{winner} won {', '.join(score_text((a, b)) for a, b in scores)}"


def changes(before: Event, after: Event, names: Names) -> list[str]:
    """What a change does to results, pairings, tables and the title."""
    was, now = states(before), states(after)
    lines = []
    for number in sorted(was.keys() & now.keys()):
        old, new = before.matches[number], after.matches[number]
        if old is new and was[number] == now[number]:
            continue
        if line := _match_change(before, after, number, names):
            lines.append(line)
    for pool in sorted({entrant.pool for entrant in after.entrants}):
        lines += _table_changes(before, after, pool, names)
    champions = [
        [lineup_name(e, (p.entrant,), names) for p in placings(e)[:1]] for e in (before, after)
    ]
    if champions[0] != champions[1]:
        lines.append(
            f"The champion is {champions[1][0]}." if champions[1] else "The event is open again."
        )
    return lines


def _match_change(before: Event, after: Event, number: int, names: Names) -> str | None:
    old, new = before.matches[number], after.matches[number]
    title = f"Match {number} ({round_name(after, new)})"
    if _is_bye(states(before)[number]) and _is_bye(states(after)[number]):
        return None
    if states(before)[number].sides != states(after)[number].sides:
        again = ", and is played again" if old.started else ""
        was, now = pairing(before, old, names), pairing(after, new, names)
        return f"{title} becomes {now}, not {was}{again}."
    was, now = result_words(before, old, names), result_words(after, new, names)
    return f"{title}: {now}. It was: {was}." if was != now else None


def _is_bye(state: State) -> bool:
    return () in state.sides


def _table_changes(before: Event, after: Event, pool: int, names: Names) -> list[str]:
    if after.settings.knockout:
        return []
    was = {row.entrant: place for place, row in enumerate(table(before, pool), 1)}
    where = f" in {pool_name(pool)}" if pool else ""
    return [
        f"{lineup_name(after, (row.entrant,), names)} goes from "
        f"{ordinal(was[row.entrant])} to {ordinal(place)}{where}."
        for place, row in enumerate(table(after, pool), 1)
        if was.get(row.entrant, place) != place
    ]
