"""The steps that must be atomic, in Lua.

At `maxmemory`, Redis refuses a script only if its first write is one that needs memory. After any
other write, such as a deletion, the script runs to its end. So the order of the writes matters.
"""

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

OTHER_BUILD = -1
"""From `BEAT`, which otherwise gives the living nodes, or nothing if this one is not among them."""

BEAT = Script(
    _NOW
    + """
local nodes, last_beat, hall_lock, hall_build = unpack(KEYS)
local node, first, lease, at, keep, channel, build = unpack(ARGV)
if redis.call('EXISTS', hall_lock) == 1 then
    return redis.error_reply('LOCKED the hall is being restored or upgraded')
end
if first == '1' and (redis.call('GET', hall_build) or build) ~= build
    and redis.call('ZCOUNT', nodes, now + 1, '+inf') > 0 then return -1 end
-- Others may have taken the rooms of a node whose lease has run out, so it stays dead.
if first == '0' and tonumber(redis.call('ZSCORE', nodes, node) or 0) <= now then return nil end
-- First, so that even an idle node notices a Redis that is full.
redis.call('SET', last_beat, at, 'PX', keep)
if first == '1' then redis.call('SET', hall_build, build) end
redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now)
redis.call('ZADD', nodes, now + lease, node)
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

ENSURE_FORMAT = Script("""
if redis.call('EXISTS', KEYS[1]) == 0 then redis.call('SET', KEYS[1], ARGV[1]) end
return redis.call('GET', KEYS[1])
""")

RESERVE = Script("""
local room = KEYS[1]
if redis.call('EXISTS', room) == 1 then return 0 end
redis.call('HSET', room, 'owner', ARGV[1], 'fence', 1, 'position', 0, 'base', 0)
redis.call('DEL', KEYS[2], KEYS[3], KEYS[4])
return redis.call('PEXPIRE', room, 60000)
""")

# `at` is the time of a room's last entry, until a claim or a restore moves it to when the room's
# clocks stopped. They leave the entry's time in `last_event`, for as long as the position stays.
_LAST_EVENT = """
local function last_event(room)
    local at, position, noted, noted_position =
        unpack(redis.call('HMGET', room, 'at', 'position', 'last_event', 'last_event_position'))
    return noted_position == position and noted or at
end
"""

LAST_EVENT = Script(_LAST_EVENT + "return last_event(KEYS[1])")

CLAIM = Script(
    _LAST_EVENT
    + """
local room, journal = KEYS[1], KEYS[2]
local node, dead, died_at = unpack(ARGV)
local owner, at, base, position =
    unpack(redis.call('HMGET', room, 'owner', 'at', 'base', 'position'))
if not at then return redis.call('EXISTS', journal) end
if owner ~= '' and owner ~= node and owner ~= dead then return {owner} end
if owner == dead and tonumber(died_at) > tonumber(at) then
    redis.call('HSET', room, 'last_event', last_event(room), 'last_event_position', position)
    at = died_at
end
redis.call('HSET', room, 'owner', node, 'at', at)
local entries = redis.call('XRANGE', journal, base + 1, '+')
-- If they are lost, the checkpoint is now the room's state at this position.
if #entries == 0 then redis.call('HSET', room, 'base', position) end
return {
    redis.call('HINCRBY', room, 'fence', 1), redis.call('HGET', room, 'checkpoint'),
    entries, position, at, position - base - #entries,
}
"""
)

RELEASE = Script("""
local owner, fence = unpack(redis.call('HMGET', KEYS[1], 'owner', 'fence'))
if owner == ARGV[1] and fence == ARGV[2] then redis.call('HSET', KEYS[1], 'owner', '') end
""")

ROOM_GONE = -1
"""From `APPEND`, which otherwise gives 1 if it has stored the write, and 0 if it refuses it."""

APPEND = Script("""
local room, journal, records, documents = unpack(KEYS)
local node, fence, position, at, keep, entry, checkpoint, played, erases = unpack(ARGV, 1, 9)
local first_document = 12 + 2 * ARGV[10]
local first_message = first_document + 2 * ARGV[11]
local held = redis.call('HMGET', room, 'owner', 'fence', 'position', 'base', 'played')
if not held[1] then return -1 end
if held[1] ~= node or held[2] ~= fence then return 0 end
if entry ~= '' then
    if held[3] + 1 ~= tonumber(position) then return 0 end
    -- Trimming would only mark some entries as deleted, and keep their bytes.
    if erases == '1' then redis.call('DEL', journal) end
    if checkpoint ~= '' or held[3] == held[4] then
        redis.call('XADD', journal, position .. '-0', 'e', entry)
    elseif not redis.call('XADD', journal, 'NOMKSTREAM', position .. '-0', 'e', entry) then
        return 0 -- The entries before this one are lost, so it could never be read.
    end
    redis.call('HSET', room, 'position', position, 'at', at)
    if checkpoint ~= '' then
        redis.call('XTRIM', journal, 'MINID', held[4] + 1)
        redis.call('HSET', room, 'checkpoint', checkpoint, 'base', position)
    end
    for i = 12, first_document - 1, 2 do
        redis.call('ZREMRANGEBYSCORE', records, ARGV[i], ARGV[i])
        redis.call('ZADD', records, ARGV[i], ARGV[i + 1])
    end
    for i = first_document, first_message - 1, 2 do
        redis.call('ZREMRANGEBYLEX', documents, '[' .. ARGV[i], '(' .. ARGV[i] .. '\\1')
        if ARGV[i + 1] ~= '' then redis.call('ZADD', documents, 0, ARGV[i + 1]) end
    end
    if played == held[5] then
        keep = redis.call('PTTL', room) -- Only a play renews a club.
    elseif played ~= '' then
        redis.call('HSET', room, 'played', played)
    elseif held[5] then
        redis.call('HDEL', room, 'played')
    end
    if tonumber(keep) > 0 then
        for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, keep) end
    end
end
-- Here, other nodes hear of exactly what is stored, and nothing from an owner that was fenced off.
for i = first_message, #ARGV, 2 do redis.call('PUBLISH', ARGV[i], ARGV[i + 1]) end
return 1
""")

RENEW = Script("""
local keep, keep_club, condition = unpack(ARGV)
if redis.call('HEXISTS', KEYS[1], 'played') == 1 then keep = keep_club end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, keep, condition) end
""")

DELETE = Script("""
local stored = redis.call('HEXISTS', KEYS[1], 'at')
redis.call('DEL', unpack(KEYS))
return stored
""")

EXPORT = Script(
    _LAST_EVENT
    + """
local room, journal = KEYS[1], KEYS[2]
local owner, at, base, position, checkpoint =
    unpack(redis.call('HMGET', room, 'owner', 'at', 'base', 'position', 'checkpoint'))
if not at then return nil end
return {
    owner, at, last_event(room), base, position, checkpoint,
    redis.call('XRANGE', journal, '-', base), redis.call('XRANGE', journal, base + 1, '+'),
    redis.call('HGET', room, 'played'), redis.call('ZRANGE', KEYS[3], -1, -1),
}
"""
)

ADOPT = Script("""
local room, journal, records, documents, records_draft, documents_draft = unpack(KEYS)
local base, position, at, last_event, keep, checkpoint, played = unpack(ARGV, 1, 7)
if redis.call('EXISTS', room) == 1 then
    redis.call('DEL', records_draft, documents_draft)
    return 0
end
redis.call('HSET', room, 'owner', '', 'fence', 0, 'position', position, 'base', base, 'at', at,
           'checkpoint', checkpoint, 'last_event', last_event, 'last_event_position', position)
if played ~= '' then redis.call('HSET', room, 'played', played) end
redis.call('DEL', journal, records, documents)
for draft, key in pairs({[records_draft] = records, [documents_draft] = documents}) do
    if redis.call('EXISTS', draft) == 1 then
        redis.call('RENAME', draft, key)
        redis.call('PERSIST', key)
    end
end
for i = math.max(8, #ARGV - position + 1), #ARGV do
    redis.call('XADD', journal, (position - #ARGV + i) .. '-0', 'e', ARGV[i])
end
if keep ~= '0' then
    for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, keep) end
end
return 1
""")

# A smaller hall can be restored into a Redis that is full, because these two delete first.
LOCK_HALL = Script(
    _NOW
    + """
local nodes, lock = KEYS[1], KEYS[2]
local mark, lasting = unpack(ARGV)
if (redis.call('GET', lock) or mark) ~= mark then return nil end
redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now)
local leases = redis.call('ZRANGE', nodes, 0, -1, 'WITHSCORES')
if #leases == 0 then redis.call('SET', lock, mark, 'PX', lasting) end
return leases
"""
)

SET_FORMAT = Script("""
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], ARGV[1])
""")

UNLOCK = Script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
""")

_FOR_NODES = (BEAT, DIED_AT, ENSURE_FORMAT, UNLOCK)
_FOR_ROOMS = (RESERVE, CLAIM, RELEASE, APPEND, RENEW, DELETE, LAST_EVENT)
_FOR_BACKUPS = (EXPORT, ADOPT, LOCK_HALL, SET_FORMAT)
LOAD_ALL = [("SCRIPT", "LOAD", each.source) for each in (*_FOR_NODES, *_FOR_ROOMS, *_FOR_BACKUPS)]
