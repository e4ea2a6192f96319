"""Runs a job in a forked process that is killed, or whose disk fills, at a chosen step.

A step is found by watching the job, so one that is added later is covered too. It is anything that
Python audits and that can change a file, each commit, and each new kind of statement that is sent
to the club's database. What happens inside a scratch folder is lost with it, so a kill there is
like one before it; and only writing needs room.
"""

import gc
import os
import resource
import signal
import sys
import traceback

from sqlalchemy import Engine, event

from chalker.store.errors import DiskFullError

DONE, REFUSED, UNTOUCHED, KILLED = 0, 10, 11, -signal.SIGKILL
_LOOKING = ("os.listdir", "os.scandir", "os.walk", "os.putenv", "os.kill")
_ROOM = 10_000  # bytes in any file, so that some are left half written
_NO_SPACE = "DO $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file'; END $$"


class Mishap:
    def __init__(self, kind, step, club):
        self.kind, self.to_go, self.club, self.verb = kind, step, club, None

    def watch(self):
        sys.addaudithook(self.audited)
        event.listen(Engine, "commit", lambda one: self.wrote(one.engine.url.database))
        event.listen(Engine, "before_cursor_execute", self.sent, retval=True)

    def audited(self, name, args):
        if name == "open" and args[2] & (os.O_WRONLY | os.O_RDWR):
            self.wrote(args[0])
        elif name.startswith("os.") and name not in _LOOKING and self.kind == "kill":
            paths = [one for one in args if isinstance(one, str | os.PathLike)]
            if any(os.path.isabs(one) and not _in_scratch(one) for one in paths):
                self.step()

    def wrote(self, path):
        if self.kind != "kill" or not _in_scratch(path):
            self.step()

    def sent(self, connection, _cursor, statement, values, *_):
        verb = statement.split()[0]
        if connection.engine.url == self.club.url and verb not in ("SELECT", "BEGIN", "SET"):
            if verb != self.verb:
                self.step()
            self.verb = verb
            if self.to_go < 0 and not self.club.path:  # PostgreSQL has a disk of its own
                return _NO_SPACE, values if isinstance(values, list) else {}
        return statement, values

    def step(self):
        self.to_go -= 1
        if self.to_go != -1:
            return
        if self.kind == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_FSIZE, (_ROOM, _ROOM))


def _in_scratch(path):
    return f".tmp{os.sep}" in str(path)


def run(job, club, kind, step):
    """How it ended. A job with fewer steps than that is UNTOUCHED."""
    club.close()  # a connection must not cross a fork
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    outcome = 1
    try:
        gc.disable()  # a collection would copy all the memory
        mishap = Mishap(kind, step, club)
        mishap.watch()
        job()
        outcome = DONE if mishap.to_go < 0 else UNTOUCHED
    except (DiskFullError, OSError):
        outcome = REFUSED
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(outcome)
