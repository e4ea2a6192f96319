"""Everybody plays everybody, in rounds in which nobody is due twice."""

from collections.abc import Sequence


def round_robin(entrants: Sequence[str], legs: int = 1) -> list[list[tuple[str, str]]]:
    """Rounds of (side A, side B) for entrants given best first. The top two meet last.

    In an odd field, one entrant rests each round. Every other leg swaps the sides.
    """
    if len(entrants) < 2:
        return []
    there = _one_leg(entrants)
    back = [[(b, a) for a, b in pairs] for pairs in there]
    return [list(pairs) for leg in range(legs) for pairs in (back if leg % 2 else there)]


def _one_leg(entrants: Sequence[str]) -> list[list[tuple[str, str]]]:
    # The circle method: an odd number of seats, and two seats meet in the round of their sum.
    # Counting the sums down leaves the small ones, the top seeds' matches, for the end.
    seats = len(entrants) - 1 + len(entrants) % 2
    rounds = []
    for total in range(seats, 0, -1):
        pairs = []
        for seat in range(seats):
            other = (total - seat) % seats
            if seat < other:
                # Half of anyone's opponents sit an odd distance ahead, which evens the sides.
                pairs.append((seat, other) if (other - seat) % 2 else (other, seat))
            elif seat == other and seats < len(entrants):
                pairs.append((seat, seats) if total % 2 else (seats, seat))
        rounds.append([(entrants[a], entrants[b]) for a, b in pairs])
    return rounds
