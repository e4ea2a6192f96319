"""Writing a game as a sheet that reads back as the same game."""

from collections.abc import Iterator

from ..game import Game, is_doubles, thrower_of
from ..names import name_key
from ..options import house_options
from .header import LATER_KEYS, header_key
from .names import write_players


def write_sheet(game: Game) -> str:
    """The sheet of a game. Sheets joined one after another make an archive.

    >>> print(write_sheet(new_game("knock-off", ("Ann", "Bob")).play("A3 B2")))
    rules: knock-off
    players: Ann vs Bob
    start: 0 0
    first: A
    <BLANKLINE>
    frame: A3 B2
    <BLANKLINE>
    """
    # `rules` comes first because it is what parts a game from one before it that has no plays.
    header = {
        "rules": game.rules.name,
        "players": write_players(game.players),
        "start": f"{game.start[0]} {game.start[1]}",
        "first": game.first,
        **house_options(game.rules, is_doubles(game)),
        **game.details,
    }
    named = {header_key(name_key(name)) for team in game.players for name in team}
    if named & LATER_KEYS & header.keys():  # below the players, that option would be a label
        header["players"] = header.pop("players")
    lines = [f"{key}: {value}".rstrip() for key, value in header.items()]
    label = "" if game.rules.by_throw else "frame: "
    if rounds := [label + plays for plays in round_lines(game)]:
        lines += ["", *rounds]
    return "\n".join(lines) + "\n"


def round_lines(game: Game) -> Iterator[str]:
    """The plays of each round in notation, and last those of a round that is not over."""
    line, thrower = "", None
    for after in game.history:
        side = thrower_of(after)
        if side is not thrower:
            line, thrower = f"{line}  {side}:" if side else f"{line} ", side
        line = f"{line} {after.last_play}"
        if after.settled:
            yield line.strip()
            line, thrower = "", None
    if line:
        yield line.strip()
