import asyncio

from playhall.runtime.scheduling import FairLock


async def order_of(lock, requests):
    """Who is served in which order, if all these come while the lock is held."""
    served = []

    async def use(user, cost):
        async with lock.hold(user, cost):
            served.append(user)

    async with lock.hold("first", 0):
        tasks = [asyncio.create_task(use(*request)) for request in requests]
        await asyncio.sleep(0)
    await asyncio.gather(*tasks)
    return "".join(served)


async def test_a_light_user_goes_before_a_heavy_ones_queue():
    assert await order_of(FairLock(), [("a", 10)] * 3 + [("b", 10)] * 2 + [("c", 1)]) == "cababa"


async def test_what_was_used_lately_still_counts():
    lock = FairLock()
    await order_of(lock, [("a", 60)])
    assert await order_of(lock, [("a", 1), ("b", 10)]) == "ba"


async def test_a_waiter_that_is_cancelled_at_any_moment_does_not_keep_the_lock():
    lock = FairLock()

    async def use():
        async with lock.hold("a", 1):
            pass

    async with lock.hold("first", 0):
        waiting, granted, last = (asyncio.create_task(use()) for _ in range(3))
        await asyncio.sleep(0)
        waiting.cancel()
    granted.cancel()
    await asyncio.wait_for(last, 10)
    assert (waiting.cancelled(), granted.cancelled()) == (True, True)


async def test_a_newcomer_waits_for_one_turn_of_a_user_however_many_that_has_asked_for():
    lock, served = FairLock(), []

    async def use(user):
        async with lock.turn(user):
            served.append(user)
            await asyncio.sleep(0)

    await asyncio.gather(*map(use, "aaaab"))
    assert "".join(served) == "abaaa"
