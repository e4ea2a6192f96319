"""Bringing a database's tables up to this version of Chalker."""

from pathlib import Path

from sqlalchemy import MetaData, Table, inspect, text

from .database import Database, Transaction
from .errors import StoreError

MIGRATIONS = Path(__file__).with_name("migrations")


def known_revisions() -> list[str]:
    """Oldest first. Read from the files' names, so that a usual start does not import Alembic."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(database: Database) -> str | None:
    """None for an empty database. Refuses one that this version cannot use, and writes nothing."""
    with database.read() as tx:
        tables = inspect(tx.connection).get_table_names()
        if not tables:
            return None
        found = None
        if "alembic_version" in tables:
            found = tx.execute(text("SELECT version_num FROM alembic_version")).scalar()
    if found is None:
        raise StoreError(f"{database} belongs to another program; give Chalker its own database")
    if found not in known_revisions():
        raise StoreError(
            f"{database} is from a newer version of Chalker, and was left untouched; "
            "upgrade Chalker, or restore a backup from before the upgrade"
        )
    return str(found)


def tables_of(tx: Transaction) -> list[Table]:
    """Those that the database has, at whatever revision, each after those that it points at."""
    found = MetaData()
    found.reflect(tx.connection, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def migrate(database: Database, to: str = "head") -> None:
    """All the steps happen, or none."""
    with database.write() as tx:
        upgrade(tx, to)


def upgrade(tx: Transaction, to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": tx.connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
