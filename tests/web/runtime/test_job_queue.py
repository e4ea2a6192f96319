import asyncio
from types import SimpleNamespace

import pytest

from chalker.services.refusals import BusyError
from chalker.web.runtime import job_queue
from chalker.web.runtime.job_queue import Asker, JobQueue

GREEDY, MODEST, LIVE = Asker("192.0.2.1"), Asker("192.0.2.2"), Asker("192.0.2.1", urgent=True)


@pytest.fixture
def queue(monkeypatch):
    """Its jobs run in place, and each takes as many seconds as it says."""
    clock, queue = SimpleNamespace(now=1_000), JobQueue()
    monkeypatch.setattr(job_queue, "time", SimpleNamespace(monotonic=lambda: clock.now))

    async def run(job):
        await asyncio.sleep(0)
        clock.now += job()

    monkeypatch.setattr(queue, "_run", run)
    return queue


def test_live_games_go_first_and_then_whoever_has_had_least(queue):
    order = []

    async def ask(asker, seconds):
        await queue.ask(asker, lambda: order.append(asker) or seconds)

    async def night():
        await asyncio.gather(*(ask(*job) for job in jobs))

    jobs = [(GREEDY, 10)] * 3 + [(MODEST, 1)] * 3 + [(LIVE, 1)]
    asyncio.run(night())
    assert order == [GREEDY, LIVE, MODEST, MODEST, MODEST, GREEDY, GREEDY]


def test_one_who_has_had_too_much_asks_one_thing_at_a_time(queue):
    async def two_at_once(asker):
        asked = (queue.ask(asker, lambda: 0) for _ in range(2))
        return [type(one) for one in await asyncio.gather(*asked, return_exceptions=True)]

    asyncio.run(queue.ask(GREEDY, lambda: 40))
    assert asyncio.run(two_at_once(GREEDY))[1] is BusyError
    assert BusyError not in asyncio.run(two_at_once(MODEST)) + asyncio.run(two_at_once(LIVE))


def test_one_who_leaves_the_line_holds_nobody_up(queue):
    async def night():
        asked = [asyncio.create_task(queue.ask(MODEST, lambda: 1)) for _ in range(3)]
        await asyncio.sleep(0)
        asked[0].cancel()
        asked[1].cancel()
        await asyncio.wait_for(asked[2], 60)

    asyncio.run(night())
