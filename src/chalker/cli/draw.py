"""`chalker draw`"""

import json
import secrets

import click

from ..referee.errors import quoted, suggest
from ..referee.values import plain_word
from .terminal import say

_SPELLINGS = {"single-elimination": "single", "double-elimination": "double"}
# The flags that only some formats have a use for.
_ONLY_FOR = {
    "twice": ("round-robin", "pools"),
    "pools": ("pools",),
    "advance": ("pools",),
    "playoffs": ("pools",),
    "third-place": ("single", "pools"),
    "blind": ("round-robin", "single", "double", "swiss", "pools"),
}


@click.command()
@click.argument("roster")
@click.option(
    "--format",
    "kind",
    metavar="FORMAT",
    default="round-robin",
    help="round-robin (the default), single, double, swiss, pools or switch.",
)
@click.option("--rounds", metavar="N", type=click.IntRange(1, 100), help="How many rounds.")
@click.option("--twice", is_flag=True, help="Go round twice, changing sides.")
@click.option("--pools", metavar="N", type=click.IntRange(1, 26), help="How many pools.")
@click.option(
    "--advance", metavar="N", type=click.IntRange(1, 16), help="How many go through from each pool."
)
@click.option("--playoffs", type=click.Choice(["single", "double"]), help="What follows the pools.")
@click.option("--third-place", is_flag=True, help="Add a third-place match.")
@click.option("--blind", type=click.Choice(["random", "balanced"]), help="Draw teams of two.")
@click.option("--seeding", type=click.Choice(["rating", "hand", "lot"]), help="How to seed.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat a draw made by lot.")
@click.option("--json", "as_json", is_flag=True, help="Print the matches as JSON.")
def draw(
    roster: str,
    kind: str,
    rounds: int | None,
    twice: bool,
    pools: int | None,
    advance: int | None,
    playoffs: str | None,
    third_place: bool,
    blind: str | None,
    seeding: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Draw a tournament from a list of players or teams.

    ROSTER is a text, CSV or Excel file, or - for standard input.
    """
    from ..club.events.settings import FORMATS
    from ..club.files.roster import read_roster
    from .draw_sheet import draw_from
    from .people_file import read_file

    kind = plain_word(kind)
    kind = _SPELLINGS.get(kind, kind)
    if kind not in FORMATS:
        raise click.UsageError(f"no format {quoted(kind)}; {suggest(kind, FORMATS)}")
    given = click.get_current_context().params
    for flag, formats in _ONLY_FOR.items():
        if given[flag.replace("-", "_")] and kind not in formats:
            raise click.UsageError(f"--{flag} does not go with --format {kind}; leave it out")

    settings = {
        "format": kind,
        "rounds": rounds,
        "legs": 2 if twice else 1,
        "pools": pools,
        "advance": advance,
        "playoffs": playoffs,
        "third_place": third_place,
        "teams": "blind" if blind == "random" else blind,
        "seeding": seeding,
    }
    content, name = read_file(roster)
    lot = secrets.randbelow(1_000_000) if seed is None else seed
    sheet = draw_from(read_roster(content, name), name, settings, lot)
    if as_json:
        click.echo(json.dumps(sheet.as_json()))
    else:
        say(*sheet.lines())
