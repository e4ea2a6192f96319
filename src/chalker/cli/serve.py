"""`chalker serve`"""

import errno
import os
import socket
import ssl
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from ..host.network import lan_addresses, own_names
from ..host.stopping import on_a_stop, stopping_tidily
from ..referee.errors import SetupError, quoted
from ..web.runtime.config import Config, Limits
from .flags import db_option, port_option
from .terminal import bold, complain, say

if TYPE_CHECKING:
    from ..store.database import Database

_limit = partial(click.option, metavar="N", type=click.IntRange(min=1), show_default=True)
_FILE = click.Path(exists=True, dir_okay=False)


@click.command()
@db_option
@port_option
@click.option("--lan", is_flag=True, help="Open the server to phones on this network.")
@click.option("--host", metavar="ADDRESS", help="Listen on this one address.")
@click.option("--public-url", metavar="URL", help="The address to print and put in QR codes.")
@click.option("--allow-host", metavar="NAME", multiple=True, help="Another name to answer to.")
@click.option("--tls-cert", type=_FILE, help="Serve HTTPS with this PEM certificate.")
@click.option("--tls-key", type=_FILE, help="The certificate's private key.")
@click.option("--proxy", metavar="ADDRESS", multiple=True, help="Trust this reverse proxy.")
@click.option("--afresh", is_flag=True, help="Begin a new club if the database is lost.")
@_limit("--max-body", "body", default=Limits.body, help="Bytes in a request.")
@_limit("--max-upload", "upload", default=Limits.upload, help="Bytes in an import.")
@_limit("--max-streams", "streams", default=Limits.streams, help="Screens at once.")
@_limit("--max-rate", "rate", default=Limits.rate, help="Requests a second from one address.")
def serve(
    db: str | None,
    port: int,
    lan: bool,
    host: str | None,
    public_url: str | None,
    allow_host: tuple[str, ...],
    tls_cert: str | None,
    tls_key: str | None,
    proxy: tuple[str, ...],
    afresh: bool,
    **limits: int,
) -> None:
    """Run the server for phones and TVs."""
    # Imported here so that `chalker --help` need not load a web server.
    from ..services import access
    from ..services.admin import address, restoring, shelf, upkeep
    from ..store.errors import StoreError
    from ..store.locks import alone
    from ..web.runtime import server
    from ..web.runtime.chores import moved_warning
    from . import rescue

    tls, public = _tls(tls_cert, tls_key), _public(public_url)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    with ExitStack() as stack:
        stack.enter_context(stopping_tidily())
        listening = stack.enter_context(_listen(host, port))
        config = _config(listening, bool(tls), public, allow_host, Limits(**limits))
        database = stack.enter_context(closing(upkeep.find_database(db)))
        rescue.before_serving(database, afresh)
        if database.path:
            stack.enter_context(alone(database, "use that server, or stop it first"))
        upkeep.prepare(database)
        if database.path:
            stack.callback(_leave_one_file, database)
        restoring.note_damage(database)
        if config.for_the_room:
            with suppress(StoreError), database.write() as tx:
                address.announce_if_new(tx, config.address)
        with database.read() as tx:
            # A key from the environment is known to its owner, and need not reach a log.
            key = None if os.environ.get(access.ADMIN_KEY) else access.organiser_key(tx)
            old = address.moved_from(tx, config.address) if config.for_the_room else None

        def ready() -> None:
            _announce(config, key, str(database), lan)
            if old:
                complain(moved_warning(old, config.address))
            if problem := shelf.problem(database):
                complain(f"Warning: {problem}. The organiser's page offers the backups.")

        server.run(database, config, listening, ready, tls, proxy)


def _leave_one_file(database: "Database") -> None:
    from ..store.own_file import fold_in_the_log

    with on_a_stop(lambda *_: None):
        if not fold_in_the_log(database):
            complain(f"Warning: the latest changes are still in {database}-wal; keep both files.")


def _tls(cert: str | None, key: str | None) -> tuple[str, str] | None:
    if not (cert or key):
        return None
    if not (cert and key):
        raise SetupError("HTTPS needs both --tls-cert and --tls-key")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except ssl.SSLError:
        raise SetupError(
            f"cannot use {cert} with {key}; give a PEM certificate and its own unencrypted key"
        ) from None
    return cert, key


def _public(typed: str | None) -> str | None:
    if typed is None:
        return None
    with suppress(ValueError):
        url = urlsplit(typed.lower().rstrip("/"))
        extras = url.path or url.query or url.fragment or url.username
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not extras:
            usual = ":80" if url.scheme == "http" else ":443"
            return f"{url.scheme}://{url.netloc.removesuffix(usual)}"
    raise SetupError(
        f"--public-url cannot be {quoted(typed)}; "
        "give a scheme and a host with no path, like http://chalker.local:8021"
    )


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # On every IPv6 address, IPv4 is served too: that is the address that gets printed.
        both = host == "::" and socket.has_dualstack_ipv6()
        listening = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        code = error.errno or 0
        why = os.strerror(code).lower() if code > 0 else "no such address"
        fix = {
            errno.EADDRINUSE: "stop the other server, or choose another --port",
            errno.EACCES: "choose another --port",
        }.get(code, "give --host one of this machine's addresses")
        raise SetupError(f"cannot listen on {host} port {port}: {why}; {fix}") from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _config(
    listening: socket.socket, tls: bool, public: str | None, names: tuple[str, ...], limits: Limits
) -> Config:
    host, port = listening.getsockname()[:2]
    everywhere = host in ("0.0.0.0", "::")
    if everywhere:
        host = next(iter(lan_addresses()), "127.0.0.1")
    local = host.startswith("127.") or host == "::1"
    address = f"{'https' if tls else 'http'}://{f'[{host}]' if ':' in host else host}:{port}"
    hosts = {*own_names(), *map(str.lower, names), urlsplit(public or address).hostname or ""}
    return Config(
        public or address,
        frozenset(hosts),
        limits,
        for_the_room=bool(public) or not local,
        follows_the_network=everywhere and not public,
    )


def _announce(config: Config, key: str | None, database: str, lan: bool) -> None:
    organiser = f"#key={key}" if key else "  (with the key in CHALKER_ADMIN_KEY)"
    say(
        f"Chalker is at {bold(config.address)}",
        f"  TV:         {config.address}/tv",
        f"  Organiser:  {config.address}/organiser{organiser}",
        f"  Data:       {database}",
    )
    if config.for_the_room:
        import segno

        say("", "Scan this with a phone on the same Wi-Fi:")
        segno.make_qr(config.address).terminal(compact=True, border=2)
    elif lan:
        complain("Warning: this machine is on no network yet, so no phone can reach it.")
    else:
        say("Only this machine can reach it. Add --lan to let phones in.")
    say("Press Ctrl-C to stop.")
