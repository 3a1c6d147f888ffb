"""The steps that must be atomic, in Lua."""

import hashlib


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


# Leases run on Redis's clock, so the nodes' clocks need not agree about them.
_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

BEAT = Script(
    _NOW
    + """
local nodes, last_beat = KEYS[1], KEYS[2]
local node, first, lease, at, keep, channel = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now)
-- Others may have taken the rooms of a node whose lease has run out, so it stays dead.
if first == '0' and not redis.call('ZSCORE', nodes, node) then return nil end
redis.call('ZADD', nodes, now + lease, node)
redis.call('SET', last_beat, at, 'PX', keep)
redis.call('PUBLISH', channel, '')
return redis.call('ZRANGE', nodes, 0, -1)
"""
)

DIED_AT = Script(
    _NOW
    + """
local nodes, last_beat = KEYS[1], KEYS[2]
local lease = redis.call('ZSCORE', nodes, ARGV[1])
if lease and tonumber(lease) > now then return nil end
return redis.call('GET', last_beat) or '0'
"""
)

RAISE_FORMAT = Script("""
local stored, ours = tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[1])
if not stored or stored > ours then return 0 end
if stored < ours then redis.call('SET', KEYS[1], ours) end
return 1
""")

RESERVE = Script("""
local room = KEYS[1]
if redis.call('EXISTS', room) == 1 then return 0 end
redis.call('HSET', room, 'owner', ARGV[1], 'fence', 1, 'position', 0, 'base', 0)
return redis.call('PEXPIRE', room, 60000)
""")

CLAIM = Script("""
local room, journal = KEYS[1], KEYS[2]
local node, dead, died_at = unpack(ARGV)
local owner, at, base, position =
    unpack(redis.call('HMGET', room, 'owner', 'at', 'base', 'position'))
if not at then return nil end
if owner ~= '' and owner ~= node and owner ~= dead then return {owner} end
if owner == dead and tonumber(died_at) > tonumber(at) then at = died_at end
redis.call('HSET', room, 'owner', node, 'at', at)
return {
    redis.call('HINCRBY', room, 'fence', 1), redis.call('HGET', room, 'checkpoint'),
    redis.call('XRANGE', journal, base + 1, '+'), position, at,
}
""")

RELEASE = Script("""
local owner, fence = unpack(redis.call('HMGET', KEYS[1], 'owner', 'fence'))
if owner == ARGV[1] and fence == ARGV[2] then redis.call('HSET', KEYS[1], 'owner', '') end
""")

APPEND = Script("""
local room, journal = KEYS[1], KEYS[2]
local node, fence, position, at, keep, entry, checkpoint = unpack(ARGV)
local held = redis.call('HMGET', room, 'owner', 'fence', 'position', 'base')
if held[1] ~= node or held[2] ~= fence then return 0 end
if entry ~= '' then
    if held[3] + 1 ~= tonumber(position) then return 0 end
    redis.call('XADD', journal, position .. '-0', 'e', entry)
    redis.call('HSET', room, 'position', position, 'at', at)
    if checkpoint ~= '' then
        redis.call('XTRIM', journal, 'MINID', held[4] + 1)
        redis.call('HSET', room, 'checkpoint', checkpoint, 'base', position)
    end
    redis.call('PEXPIRE', room, keep)
    redis.call('PEXPIRE', journal, keep)
end
-- Here, other nodes hear of exactly what is stored, and nothing from an owner that was fenced off.
for i = 8, #ARGV, 2 do redis.call('PUBLISH', ARGV[i], ARGV[i + 1]) end
return 1
""")

ADOPT = Script("""
local room, journal = KEYS[1], KEYS[2]
local base, at, keep, checkpoint = unpack(ARGV, 1, 4)
if redis.call('EXISTS', room) == 1 then return 0 end
for i = 5, #ARGV do redis.call('XADD', journal, (base + i - 4) .. '-0', 'e', ARGV[i]) end
redis.call('HSET', room, 'owner', '', 'fence', 0, 'position', base + #ARGV - 4, 'base', base,
           'at', at, 'checkpoint', checkpoint)
redis.call('PEXPIRE', journal, keep)
return redis.call('PEXPIRE', room, keep)
""")

UNLOCK = Script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
""")

ALL = (BEAT, DIED_AT, RAISE_FORMAT, RESERVE, CLAIM, RELEASE, APPEND, ADOPT, UNLOCK)
