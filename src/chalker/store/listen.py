"""Hearing of other servers' changes to a PostgreSQL database."""

import logging
import threading
import time
from collections.abc import Callable

from .database import CHANNEL, Database, Notice
from .errors import StoreError
from .locks import SERVING

log = logging.getLogger("chalker")
_SILENT_SECONDS = 5


class Listener(threading.Thread):
    """Its connection also holds the lock that tells a restore that a server is running."""

    def __init__(self, database: Database, hear: Callable[[Notice], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self._database, self._hear = database, hear
        self._stopping = threading.Event()
        self.listening = threading.Event()
        self._answered = 0.0
        self._trouble = ""

    @property
    def is_well(self) -> bool:
        return self.listening.is_set() and time.monotonic() - self._answered < _SILENT_SECONDS

    def run(self) -> None:
        import psycopg  # an extra

        while not self._stopping.is_set():
            try:
                self._listen()
            except (StoreError, psycopg.Error) as error:
                self.listening.clear()
                if (trouble := str(error).split("\n")[0]) != self._trouble:
                    log.warning("Cannot hear other servers' changes; trying again: %s", trouble)
                self._trouble = trouble
                self._stopping.wait(1)

    def _listen(self) -> None:
        with self._database.connect() as pooled:  # so that it connects exactly as the pool does
            connection = pooled.connection.driver_connection
            assert connection
            try:
                connection.autocommit = True
                connection.execute("SELECT pg_advisory_lock_shared(%s)", [SERVING])
                connection.execute(f"LISTEN {CHANNEL}")
                self._answered = time.monotonic()
                self.listening.set()
                if self._trouble:
                    log.warning("Hearing other servers' changes again.")
                self._trouble = ""
                self._hear(Notice("anything"))  # for what was missed while not listening
                while not self._stopping.is_set():
                    for message in connection.notifies(timeout=0.5):
                        self._pass_on(message.payload)
                    connection.execute("")  # a dead connection is as quiet as a quiet night
                    self._answered = time.monotonic()
            finally:
                pooled.invalidate()

    def _pass_on(self, message: str) -> None:
        sender, _, about = message.partition(" ")
        topic, _, id = about.partition(" ")
        if sender != self._database.sender:
            wide = Notice("anything" if topic == "anything" else "room")
            self._hear(Notice("game", id) if topic == "game" else wide)

    def stop(self) -> None:
        self._stopping.set()
        self.join(2)
