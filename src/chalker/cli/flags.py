"""The flags that several commands share."""

import click

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="CHALKER_DB",
    help="A SQLite file, or a postgresql:// URL. Default: chalker.db in the data folder.",
)
port_option = click.option(
    "--port",
    metavar="N",
    default=8021,
    type=click.IntRange(0, 65535),
    show_default=True,
    help="0 picks a free port.",
)
house_option = click.option(
    "--set",
    "options",
    metavar="OPTION=VALUE",
    multiple=True,
    help="A house option, like target=11. Repeat it for more.",
)
start_option = click.option("--start", metavar="SCORES", help="Start scores, like 16-18.")
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    help="The text's encoding, like windows-1250. Default: Unicode, or else Windows-1252.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
