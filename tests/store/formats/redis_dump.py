"""A Redis database as JSON, which any version of Redis or Valkey can load."""

from redis.asyncio import Redis


def connect(url):
    return Redis.from_url(url, protocol=2, decode_responses=True)


async def dump(url):
    async with connect(url) as redis:
        readers = {
            "string": redis.get,
            "hash": redis.hgetall,
            "stream": redis.xrange,
            "zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
        }
        kinds = {key: await redis.type(key) for key in sorted(await redis.keys())}
        return {key: [kind, await readers[kind](key)] for key, kind in kinds.items()}


async def load(url, keys):
    async with connect(url) as redis, redis.pipeline() as pipeline:
        for key, (kind, value) in keys.items():
            match kind:
                case "string":
                    pipeline.set(key, value)
                case "hash":
                    pipeline.hset(key, mapping=value)
                case "zset":
                    pipeline.zadd(key, dict(value))
                case "stream":
                    for position, fields in value:
                        pipeline.xadd(key, fields, id=position)
        await pipeline.execute()
