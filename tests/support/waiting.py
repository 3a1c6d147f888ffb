"""Waiting for a condition, and for a refusal."""

import asyncio
import inspect

import pytest

from playhall.client import Refused


async def until(condition, seconds=30):
    """Give the condition's first true value. It may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(0.02)


async def refusal(sending):
    with pytest.raises(Refused) as refused:
        await sending
    return refused.value


async def insist(client, command, **fields):
    """Send a command again for as long as the server is unavailable."""

    async def attempt():
        try:
            return await client.send(command, **fields)
        except Refused as refused:
            if refused.code != "unavailable":
                raise

    return await until(attempt)
