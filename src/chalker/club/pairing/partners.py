"""Fill several rounds at once with partnerships that are each used once.

Choosing a round at a time can leave partnerships that no longer make up a round. This is a hill
climb instead: it never has fewer teams after a step than before, but may move one.
"""

from collections.abc import Mapping, Sequence
from random import Random

Team = tuple[str, str]

_PATIENCE = 40  # steps without a gain, for each seat, before the climb is given up


def fill_rounds(
    playing: Sequence[Sequence[str]], free: Mapping[str, Sequence[str]], lot: Random
) -> list[list[Team]] | None:
    """Teams for each round's players, each with one of their `free` partners; or None if stuck."""
    seats = [set(players) for players in playing]
    allowed = {player: set(others) for player, others in free.items()}
    partner: list[dict[str, str]] = [{} for _ in playing]
    round_with: dict[str, dict[str, int]] = {player: {} for player in free}
    alone = [list(players) for players in playing]
    empty = sum(map(len, playing))
    patience = _PATIENCE * empty

    def part(number: int, a: str) -> None:
        b = partner[number].pop(a)
        del partner[number][b], round_with[a][b], round_with[b][a]
        alone[number] += [a, b]

    def join(number: int, a: str, b: str) -> None:
        partner[number] |= {a: b, b: a}
        round_with[a][b] = round_with[b][a] = number
        alone[number].remove(a)
        alone[number].remove(b)

    stuck = 0
    while empty and stuck < patience:
        stuck += 1
        number = lot.choice([n for n, players in enumerate(alone) if players])
        a = lot.choice(alone[number])
        if lot.random() < 0.5:
            options = [b for b in free[a] if b in seats[number] and b not in round_with[a]]
        else:
            options = [b for b in alone[number] if b in allowed[a]]
        if not options:
            continue
        b = lot.choice(options)
        if b in partner[number]:
            part(number, b)
        elif b in round_with[a]:
            part(round_with[a][b], a)
        else:
            empty -= 2
            stuck = 0
        join(number, a, b)
    if empty:
        return None
    return [[(a, b) for a, b in teams.items() if a < b] for teams in partner]
