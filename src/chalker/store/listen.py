"""Hearing of other servers' changes to a PostgreSQL database."""

import logging
import threading
from collections.abc import Callable

from .database import CHANNEL, Database, Notice
from .locks import SERVING

log = logging.getLogger("chalker")


class Listener(threading.Thread):
    """Its connection also holds the lock that tells a restore that a server is running."""

    def __init__(self, database: Database, hear: Callable[[Notice], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self._database, self._hear = database, hear
        self._stopping = threading.Event()
        self.listening = threading.Event()

    def run(self) -> None:
        import psycopg  # an extra

        url = self._database.url.set(drivername="postgresql").render_as_string(False)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(url, autocommit=True, connect_timeout=10) as connection:
                    connection.execute("SELECT pg_advisory_lock_shared(%s)", [SERVING])
                    connection.execute(f"LISTEN {CHANNEL}")
                    self.listening.set()
                    self._hear(Notice("anything"))  # for what was missed while not listening
                    while not self._stopping.is_set():
                        for message in connection.notifies(timeout=0.5):
                            self._pass_on(message.payload)
            except psycopg.Error:
                if self.listening.is_set():
                    log.warning("Lost the connection to PostgreSQL; trying again.")
                self.listening.clear()
                self._stopping.wait(1)

    def _pass_on(self, message: str) -> None:
        sender, _, about = message.partition(" ")
        topic, _, id = about.partition(" ")
        if sender != self._database.sender:
            wide = Notice("anything" if topic == "anything" else "room")
            self._hear(Notice("game", id) if topic == "game" else wide)

    def stop(self) -> None:
        self._stopping.set()
        self.join(2)
