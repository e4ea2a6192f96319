"""A machine's two clocks, in a test's hands."""

from types import SimpleNamespace

from chalker.host import stamps
from chalker.services import watch


class Clocks:
    def __init__(self, monkeypatch):
        self.wall, self.seconds = stamps.millis(), 1000.0
        monkeypatch.setattr(stamps, "millis", lambda: self.wall)
        monkeypatch.setattr(watch, "time", SimpleNamespace(monotonic=lambda: self.seconds))

    def move(self, wall, monotonic):
        """Each by so many seconds, with nobody looking."""
        self.wall += round(wall * 1000)
        self.seconds += monotonic

    def run(self, tx, seconds, *watches):
        """Time passes on running servers, from their next look."""
        for look in range(seconds // watch.LOOK_SECONDS + 1):
            if look:
                self.move(watch.LOOK_SECONDS, watch.LOOK_SECONDS)
            for one in watches:
                one.look(tx)


# For a test that is not about the watch.
WATCHED = SimpleNamespace(now=lambda _: stamps.millis())
