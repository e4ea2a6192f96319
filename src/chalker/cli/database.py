"""The --db flag that the club's commands share."""

import click

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="CHALKER_DB",
    help="A SQLite file, or a postgresql:// URL. Default: chalker.db in the data folder.",
)
