"""How many kernels there are, and for whom, with kernels and a clock that cost nothing."""

import asyncio
import functools
import itertools

import pytest

from squabble_widgets.app.server.voila import pool as rules
from squabble_widgets.app.server.voila.pool import Broken, Full, Kernel, Pool


class School:
    """Stands in for the launcher and the clock."""

    def __init__(self, expected=0, cap=120):
        self.now, self.alive, self.most, self.failures = 0, set(), 0, 0
        self._ids = map(str, itertools.count())
        self.pool = Pool(self, expected, cap, clock=lambda: self.now)

    async def launch(self):
        await asyncio.sleep(0)
        if self.failures:
            self.failures -= 1
            raise RuntimeError("Address already in use")
        self.alive.add(kernel_id := next(self._ids))
        self.most = max(self.most, len(self.alive))
        return Kernel(kernel_id, [])

    async def is_alive(self, kernel_id):
        return kernel_id in self.alive

    async def end(self, kernel_id):
        self.alive.discard(kernel_id)

    async def wait(self, seconds=5):
        self.now += seconds
        await self.pool.sweep()
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0)
        await asyncio.sleep(0)
        if len(asyncio.all_tasks()) > 1:
            await self.wait(0)

    async def arrive(self, count=1):
        kernels = await asyncio.gather(*(self.pool.request() for child in range(count)))
        for kernel in kernels:
            kernel.connections.add(lambda: None)
        return kernels


def in_a_loop(test):
    return functools.wraps(test)(lambda: asyncio.run(test()))


@in_a_loop
async def test_those_expected_find_their_kernels_ready_and_no_second_pool_follows():
    school = School(expected=30)
    await school.wait()
    assert all(school.pool.request().done() for child in range(30))
    await school.wait()
    assert school.most == 31


@in_a_loop
async def test_latecomers_and_refreshes_find_a_spare_and_the_count_stays_level():
    school = School(expected=30)
    [kernel, *others] = await school.arrive(40)
    for _refresh in range(100):
        await school.wait()
        assert len(school.pool.ready) >= 1
        school.pool.release(kernel.id)
        [kernel] = await school.arrive()
    assert school.most == len(others) + 1 + 1


@in_a_loop
async def test_a_spare_is_not_started_while_a_page_is_loading():
    school = School()
    await school.wait()
    await school.arrive()
    await school.wait(rules.REFILL_DELAY / 2)
    assert len(school.alive) == 1
    await school.wait(rules.REFILL_DELAY)
    assert len(school.alive) == 2


@in_a_loop
async def test_a_quiet_page_keeps_its_kernel_and_a_dropped_one_has_its_grace():
    school = School()
    quiet, dropped = await school.arrive(2)
    await school.wait(3600)
    dropped.connections.clear()
    school.pool.seen(dropped)
    await school.wait(rules.GRACE - 1)
    assert school.alive > {quiet.id, dropped.id}
    await school.wait(1)
    assert dropped.id not in school.alive
    assert quiet.id in school.alive


@in_a_loop
async def test_a_full_class_admits_a_newcomer_only_in_place_of_someone_gone():
    school = School(cap=2)
    present, gone = await school.arrive(2)
    gone.connections.clear()
    with pytest.raises(Full):
        school.pool.request()
    await school.wait(rules.GRACE_WHEN_FULL)
    [newcomer] = await school.arrive()
    assert set(school.pool.in_use) == {present.id, newcomer.id}


@in_a_loop
async def test_those_waiting_count_towards_the_cap_until_they_give_up():
    school = School(cap=1)
    impatient = school.pool.request()
    with pytest.raises(Full):
        school.pool.request()
    impatient.cancel()
    await school.arrive()
    assert school.most == 1


@in_a_loop
async def test_a_spare_that_dies_is_replaced():
    school = School()
    await school.wait()
    school.alive.clear()
    await school.wait()
    [kernel] = await school.arrive()
    assert kernel.id in school.alive


@in_a_loop
async def test_one_failed_start_is_retried_but_a_run_of_them_is_not():
    school = School()
    school.failures = 1
    assert await school.arrive()

    school.failures = 1000
    with pytest.raises(Broken):
        await school.arrive()
    left = school.failures
    await school.wait(3600)
    assert school.failures == left

    school.failures = 0
    assert await school.arrive()
