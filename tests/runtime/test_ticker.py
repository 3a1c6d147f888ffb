from playhall.runtime.ticker import Ticker
from tests.support.waiting import until


async def test_each_call_is_made_once_and_close_ones_keep_the_order_of_asking():
    ticker, called = Ticker(), []
    for due in (1_245, 1_009, 1_001, 1_009):
        ticker.call_at(due, 1_000, called.append)
    await until(lambda: 1_245 in called)
    assert called == [1_009, 1_001, 1_009, 1_245]


async def test_a_time_that_has_had_its_calls_can_have_more():
    """As after the clock has been set back."""
    ticker, called = Ticker(), []
    ticker.call_at(1_005, 1_000, called.append)
    await until(lambda: called)
    ticker.call_at(1_006, 1_000, called.append)
    await until(lambda: len(called) > 1)
    assert called == [1_005, 1_006]
