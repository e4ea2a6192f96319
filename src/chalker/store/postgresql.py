"""Reaching PostgreSQL: its URLs, and how every connection is set up."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal
from urllib.parse import quote, unquote

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import ArgumentError

from .errors import StoreError

# Unless the URL says otherwise. A host that has gone is noticed in seconds, not hours.
_PATIENCE = {
    "connect_timeout": "10",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "5",
    "tcp_user_timeout": "15000",
}
_HOSTS = re.compile(r"(?P<before>[^:]+://(?:[^:/]*(?::[^@]*)?@)?)(?P<hosts>[^/?]*)(?P<after>.*)")
_FREE_TEXT = re.compile(r"(?<=[?&])(?:user|password|application_name)=[^&]*")
_HOST = re.compile(r"\[?(.*?)]?(?::(\d*))?")


def read_url(where: str) -> URL:
    """As libpq reads it. SQLAlchemy alone would take a `+` in a password for a space and a late
    `@` for the end of a password, and wants several hosts, or a socket's folder, after the `?`."""
    where = _FREE_TEXT.sub(lambda found: quote(found[0], safe="=%"), where)
    parts = _HOSTS.fullmatch(where)
    if not parts or not {",", "%"} & set(parts["hosts"]):
        return make_url(where)
    each = [found for host in parts["hosts"].split(",") if (found := _HOST.fullmatch(host))]
    hosts, ports = (",".join(unquote(one[part] or "") for one in each) for part in (1, 2))
    return make_url(parts["before"] + parts["after"]).update_query_dict(
        {"host": hosts, "port": ports}
    )


def engine_for(url: URL) -> Engine:
    patience = {name: value for name, value in _PATIENCE.items() if name not in url.query}
    try:
        engine = create_engine(
            url,
            hide_parameters=True,
            pool_size=10,  # the readers, the writers and the listener
            pool_pre_ping=True,
            # Or a SQL_ASCII database would answer in bytes.
            connect_args=patience | {"client_encoding": "utf8"},
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs its driver; install Chalker with the extra: "
            "pip install '.[postgresql]'"
        ) from None
    except ArgumentError:
        raise StoreError("cannot read the database URL's hosts; give each one port") from None
    # psycopg would send many rows down a pipeline, in which no time-out notices a frozen sender.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    event.listen(engine, "do_executemany", _one_by_one)
    return engine


def _one_by_one(
    cursor: DBAPICursor, statement: str, rows: Sequence[Mapping[str, object]], _: object
) -> Literal[True]:
    for row in rows:
        cursor.execute(statement, row)
    return True
