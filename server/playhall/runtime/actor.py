"""A room that is awake. Commands, a timer and bots drive its rules, one step at a time."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from random import SystemRandom
from typing import TypeVar, TypeVarTuple

from playhall import clock
from playhall.game import Json, Move, PlayerId, Refusal, Work
from playhall.room import configuring, rounds, rules, seating, talk, views
from playhall.room.commands import Configure, Enter, Find, RawMove, Sync, Typing
from playhall.room.documents import prefix_of
from playhall.room.mode import Fetched, Needs, Rulebook
from playhall.room.room import Room
from playhall.room.state import State
from playhall.runtime import bots
from playhall.runtime.erasing import erasure_of
from playhall.runtime.journal import JournalWriter, Outbox
from playhall.runtime.listing import ListingWriter
from playhall.runtime.messages import (
    NO_REPLY,
    Attach,
    Attached,
    Broadcast,
    Depart,
    Detach,
    Problem,
    Reply,
    Submission,
    Submit,
    ToActor,
    Welcome,
    for_clients,
    unavailable,
)
from playhall.runtime.metering import Meter, seat_name
from playhall.runtime.planner import Planner
from playhall.runtime.presence import Presence
from playhall.runtime.scheduling import FairLock, Worker
from playhall.runtime.ticker import Ticker
from playhall.store.store import Journal, Store, StoreError, Write

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_NOTHING = Fetched()
_AFTER_NO_MOVE_S = 2
_LONGEST_TIMER_MS = 60_000  # A timer stands still while the machine sleeps, and midnight does not.


class Resources:
    """What all the rooms of a node share."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.dice = SystemRandom()
        self.planner = Planner(rulebook)
        self.thinking = FairLock()
        self.worker = Worker()
        self.ticker = Ticker()


class RoomActor:
    def __init__(
        self,
        code: str,
        state: State,
        stored: Journal | None,
        resources: Resources,
        store: Store,
        *,
        read_only: bool,
        on_step: Callable[["RoomActor"], None],
        on_discard: Callable[["RoomActor", BaseException | None], None],
    ) -> None:
        self.code = code
        self.outbox = Outbox()
        self.room = Room(state, clock.now(), resources.dice, resources.rulebook, self.outbox)
        self.presence = Presence(self.room)
        self.meter = Meter()
        self.due: int | None = None
        """When the room next has something to do by itself."""
        self.stopped = False
        self.discarded = False
        self.next_commit: asyncio.Event | None = None
        """The committer sets it, once all that the room has done so far is stored."""
        self._resources = resources
        self._store = store
        self._modes_commands = resources.rulebook.modes.commands
        self._erasing: asyncio.Lock | None = None
        self._read_only = read_only
        """While the store takes no writes, the room can be looked at but not changed."""
        self._on_step = on_step
        self._on_discard = on_discard
        self._journal = JournalWriter(code, state, stored)
        self._listing = ListingWriter(self.room)
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._tasks: dict[PlayerId | int, asyncio.Task[None]] = {}

    def handle(self, message: ToActor) -> None:
        if not isinstance(message, Submit):
            self._step(self._track_viewers, message)
        elif message.id == NO_REPLY and isinstance(message.command, Typing):
            self._note_typing(message, message.command)
        elif type(message.command) is dict and message.command["type"] in self._modes_commands:
            self._step(self._answer_for_mode, message, message.command)
        elif not isinstance(message.command, Configure):
            self._step(self._answer, message)
        elif not self.stopped:
            self._spawn(message.id, self._plan(message, message.command))

    def make_up_for_outage(self, since: int) -> None:
        if not self._read_only:
            self._step(rules.make_up_for_outage, self.room, since)

    def renew_listing(self, now: int) -> None:
        if self._listing.is_expiring(now):
            self._step(self._settle)

    def next_write(self) -> Write:
        """This room's share of the next commit."""
        if self._read_only:
            return Write(self.code, 0)
        if self.room.tick.due and any(type(item) is Broadcast for item in self.outbox.items):
            self.room.tick.flush(self.outbox.tell)  # Its viewers are written to anyway.
        before = self._journal.checkpoint_bytes
        write = self._journal.next_write(self.outbox, self.room.now)
        if write.entry:
            self.meter.charge_host(write, self._journal.checkpoint_bytes - before)
        if self.room.state.settings.public or self._listing.listing:
            self._listing.add_to(write)
        return write

    def stop(self) -> None:
        """Change nothing more. What has changed is still stored and shown."""
        self.stopped = True
        self._cancel_timer()
        for task in self._tasks.values():
            task.cancel()

    def discard(self, fault: BaseException | None = None) -> None:
        """Stop, and lose what is not stored yet. The room's viewers will wake it again."""
        if not self.discarded:
            self.discarded = True
            self.stop()
            self._on_discard(self, fault)

    # Steps

    def _step(self, action: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        """Every change goes through here: it reaches the next commit, and a fault stays here."""
        if self.stopped:
            return None
        self.room.now = now = clock.now()
        self._on_step(self)
        try:
            if self.due is not None and self.due <= now:  # No move gets in after the deadline.
                self._settle()
            return action(*arguments)
        except (Exception, SystemExit) as fault:  # Another package's game may raise anything.
            self.discard(fault)
            return None

    def _settle(self) -> None:
        """Do what is due, and set the timer and the bots going for what comes next."""
        if self._read_only:
            return
        self.due = rules.settle(self.room)
        self._wake_by(self.due)
        for bot in self.room.bots:
            if bot not in self._tasks and (pause := bots.pause_of(self.room, bot)) is not None:
                self._spawn(bot, self._run_bot(bot, pause))

    def _wake_by(self, due: int | None) -> None:
        if due is not None and (self._timer is None or due < self._timer_at):
            self._cancel_timer()
            self._timer_at, delay = due, min(due - self.room.now, _LONGEST_TIMER_MS) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._timer_fired)

    def _timer_fired(self) -> None:
        self._timer = self.due = None
        self._step(self._settle)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    # Viewers and their commands

    def _track_viewers(self, message: Attach | Depart | Detach) -> None:
        if isinstance(message, Attach):
            self.presence.attach(message.node, message.viewers)
            news = [for_clients(each) for each in self.room.present_news()]
            self.outbox.items.append(Attached(message.node, message.id, self.room.state.seq, news))
        elif isinstance(message, Depart):
            self.presence.depart(message.node, message.viewer)
        else:
            self.presence.detach(message.node)
        self._settle()

    def _note_typing(self, submit: Submission, command: Typing) -> None:
        """This is no step: until the tick there is nothing to store or show, so no commit."""
        room, player = self.room, self.presence.nodes[submit.node].get(submit.viewer)
        if player in room.state.seats and not (self.stopped or self._read_only):
            room.now, before = clock.now(), room.tick.due
            talk.typing(room, player, command)
            if (due := room.tick.due) and due != before:
                self._resources.ticker.call_at(due, room.now, self._tick)

    def _tick(self, due: int) -> None:
        if self.room.tick.due == due and not self.stopped:  # Other news may have taken it along.
            self.room.tick.flush(self.outbox.tell)
            self._on_step(self)

    def _answer_for_mode(self, submit: Submission, command: RawMove) -> None:
        try:
            viewer = self.presence.seat_of(submit.node, submit.viewer)
            needs = rules.needs(self.room, viewer, command)
        except Refusal as refusal:
            self.outbox.items.append(Reply(submit.node, submit.id, Problem.of(refusal)))
            return
        if needs.words or needs.erasure or not all(map(self.outbox.documents.has, needs.folders)):
            self._spawn(submit.id, self._fetch(submit, needs))
        else:
            self._answer(submit)

    def _answer(self, submit: Submission, fetched: Fetched = _NOTHING, cost: int = 0) -> None:
        outbox, reply = self.outbox, Reply(submit.node, submit.id, cost=cost)
        recorded = len(outbox.facts)
        try:
            viewer, extra = self._obey(submit, fetched)
        except Refusal as refusal:
            reply.problem = Problem.of(refusal)
        else:
            if len(outbox.facts) > recorded:
                outbox.command_ids.append(submit.id)
                reply.cost += self.meter.charge_sender(outbox.facts[recorded:])
            if submit.payer and viewer and viewer == self.room.state.host:
                self.meter.host = submit.node, submit.payer, seat_name(self.code, viewer)
            reply.deletes_room, outbox.deletes_room = outbox.deletes_room, False
            self._settle()
            if (settings := self.room.state.settings).is_crowd:
                reply.crowd = settings.seats or 0
            if isinstance(submit.command, (Enter, Sync)):
                reply.welcome = self._welcome(viewer)
            elif isinstance(extra, dict):
                reply.extra = for_clients(extra) if extra else reply.extra
            elif extra:
                self._spawn(submit.id, self._work_out(extra, submit.payer, reply))
                return
        outbox.items.append(reply)

    def _obey(
        self, submit: Submission, fetched: Fetched
    ) -> tuple[PlayerId | None, Json | Work[Json] | None]:
        """Carry a command out, or refuse it. Gives its sender's seat, and the `ok`'s fields."""
        room, command = self.room, submit.command
        if self._read_only and not _only_looks(command):
            raise unavailable()
        if isinstance(command, Find):
            return None, views.summary(room.state, room.now)
        if isinstance(command, Enter):
            viewer = seating.enter(room, command)
            self.presence.arrive(submit.node, submit.viewer, viewer)
            return viewer, None
        viewer = self.presence.seat_of(submit.node, submit.viewer)
        if isinstance(command, Configure) and (plan := fetched.plan):
            configuring.configure(room, room.require_seat(viewer), plan)
            return viewer, plan.report
        if isinstance(command, Sync):
            return viewer and room.require_seat(viewer), None
        connection = submit.node, submit.viewer
        return viewer, rules.obey(
            room, viewer, command, connection, helped=submit.helped, fetched=fetched
        )

    def _welcome(self, viewer: PlayerId | None) -> Welcome:
        room, state = self.room, for_clients(self.room.view(viewer))
        return Welcome(room=self.code, you=viewer, seq=room.state.seq, now=room.now, state=state)

    # Work that takes longer than a step

    async def _plan(self, submit: Submission, command: Configure) -> None:
        """Read the host's words and load languages in a thread, while the room goes on."""
        room, planner = self.room, self._resources.planner
        costs: list[int] = []
        try:
            room.require_host(room.require_seat(self.presence.seat_of(submit.node, submit.viewer)))
            present = room.state.game_name
            game = None if command.game is None else room.rulebook.games.named(command.game)
            plan = await planner.plan(
                game, command.settings, room.state, submit.payer, costs.append
            )
            if game is None and present != room.state.game_name:
                raise Refusal("stale", "The room has switched to another game.")
        except Refusal as refusal:
            reply = Reply(submit.node, submit.id, Problem.of(refusal), cost=sum(costs))
            self._step(self.outbox.items.append, reply)
        else:
            self._step(self._answer, submit, Fetched(plan), sum(costs))

    async def _fetch(self, submit: Submission, needs: Needs) -> None:
        """Read what a mode's command needs, while the room goes on."""
        costs: list[int] = []
        try:
            plan, planner, documents = None, self._resources.planner, self.outbox.documents
            if needs.words:
                state = self.room.state
                plan = await planner.plan(None, needs.words, state, submit.payer, costs.append)
            for folder in (each for each in needs.folders if not documents.has(each)):
                stored = self._store.documents(self.code, prefix_of(folder))
                documents.load(folder, [each async for each in stored])
            if needs.erasure:
                await self._erase(submit, needs.erased)
            else:
                self._step(self._answer, submit, Fetched(plan), sum(costs))
        except (Refusal, StoreError) as error:
            problem = Problem.of(error if isinstance(error, Refusal) else unavailable())
            reply = Reply(submit.node, submit.id, problem, cost=sum(costs))
            self._step(self.outbox.items.append, reply)

    async def _erase(self, submit: Submission, player: PlayerId | None) -> None:
        """One at a time, and from records that are all stored, or one would undo another."""
        self._erasing = self._erasing or asyncio.Lock()
        async with self._erasing:
            before = self.room.state.round, self.room.state.between_rounds
            self.next_commit = stored = asyncio.Event()
            self._on_step(self)
            await stored.wait()
            erasure = await erasure_of(self._store, self.code, player)
            if before != (self.room.state.round, True):
                raise Refusal("wrong_phase", "Wait until the round is over.")
            self._step(self._answer, submit, Fetched(erasure=erasure))

    async def _work_out(self, work: Work[Json], payer: str, reply: Reply) -> None:
        try:
            reply.extra = for_clients(await self._resources.worker.run(work, payer))
        except Refusal as refusal:
            reply.problem = Problem.of(refusal)
        self._step(self.outbox.items.append, reply)

    async def _run_bot(self, bot: PlayerId, pause: int) -> None:
        if level := await bots.wait(self.room, bot, pause):
            move = await bots.think(self.room, self.code, bot, level, self._resources.thinking)
            if move is None or not self._step(self._play_bot, bot, move):
                await asyncio.sleep(_AFTER_NO_MOVE_S)

    def _play_bot(self, bot: PlayerId, move: Move) -> bool:
        room = self.room
        if type(move) not in room.state.game.moves:  # The host switched games while it thought.
            return False
        try:
            rounds.move(room, room.require_seat(bot), move)
        except Refusal:  # Someone else may have moved while it thought.
            return False
        self._settle()
        return True

    def _spawn(self, name: PlayerId | int, work: Coroutine[None, None, None]) -> None:
        self._tasks[name] = task = asyncio.create_task(work)
        task.add_done_callback(partial(self._task_ended, name))

    def _task_ended(self, name: PlayerId | int, task: asyncio.Task[None]) -> None:
        self._tasks.pop(name, None)
        if task.cancelled() or self.stopped:
            return
        if fault := task.exception():
            self.discard(fault)
        else:
            self._step(self._settle)


def _only_looks(command: object) -> bool:
    return isinstance(command, Sync | Find) or (
        isinstance(command, Enter) and command.name is None and command.successor is None
    )
