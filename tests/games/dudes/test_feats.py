from playhall.game import Feat
from playhall.games.dudes.tournament.highlights import feats_in
from tests.room.driver import RoomDriver


def attacks(player, *rolls):
    return [{"type": "attack", "player": player, "roll": roll} for roll in rolls]


def test_luck_is_the_average_of_four_rolls_or_more():
    events = [
        *attacks("lucky", 20, 19, 1, 12),
        *attacks("unlucky", 1, 2, 3, 20),
        *attacks("average", 10, 11, 10, 11),
        *attacks("brief", 20, 20, 20),
    ]
    assert list(feats_in(events)) == [
        Feat("luckiest_die", "lucky", 130),
        Feat("unluckiest_die", "unlucky", 65, "least"),
    ]


def duels_won(room):
    (replay,) = room.replays.values()
    return [feat.player for feat in feats_in(replay["events"]) if feat.award == "duels_won"]


def test_each_duel_that_was_fought_counts_for_its_winner():
    room = RoomDriver("dudes", "Ann", "Bob", "Cai", countdown=0)
    room.do("p1", "start")
    room.wait(3_600_000)
    assert duels_won(room) == [ended["winner"] for ended in room.heard(kind="duel_ended")]
    assert len(duels_won(room)) == 2


def test_a_duel_that_was_given_up_counts_for_nobody():
    room = RoomDriver("dudes", "Ann", "Bob", countdown=0)
    room.do("p1", "start")
    room.do("p2", "leave")
    room.wait(3_600_000)
    assert [ended["winner"] for ended in room.heard(kind="duel_ended")] == ["p1"]
    assert duels_won(room) == []
