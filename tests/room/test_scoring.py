"""Points by place, and the awards of a match."""

from playhall.game import Feat, Outcome
from playhall.room import awards, results
from tests.room.driver import RoomDriver

NAMES = ("Aino", "Bo", "Cai", "Dee", "Eli", "Fay")


def points(room):
    return room.view()["result"]["points"]


def test_a_place_is_worth_the_same_in_every_game_and_the_last_round_counts_double():
    playlist = [
        {"game": "wordle", "settings": {"words": ["crane"], "dictionary": False}},
        {"game": "hangman", "settings": {"words": ["banana"]}},
        *[{"game": "dudes", "settings": {"pace": 0}}] * 2,
    ]
    room = RoomDriver("wordle", *NAMES, playlist=playlist, scoring="places", countdown=0)
    room.do("p1", "start")
    for word in ["aaaaa"] * 5 + ["crane"]:
        room.do("p3", "guess", word=word)
    for player in ("p2", "p1"):
        room.do(player, "guess", word="crane")
    room.do("p1", "end_round")
    assert points(room) == {"p3": 10, "p2": 7, "p1": 5, "p4": 0, "p5": 0, "p6": 0}
    assert room.view()["result"]["places"] == {"p3": 1, "p2": 2, "p1": 3}

    room.do("p1", "start")
    for player, letter in (("p4", "a"), ("p5", "n"), ("p6", "b")):
        room.do(player, "letter", letter=letter)
    assert points(room) == {"p4": 10, "p5": 7, "p6": 5, "p1": 4, "p2": 4, "p3": 4}

    for factor in (1, 2):
        room.do("p1", "start")
        room.wait(0)
        assert sorted(points(room).values()) == [factor * each for each in (3, 3, 5, 5, 7, 10)]
    assert room.view()["match"]["winners"]


def test_equals_share_a_place_and_no_points_means_no_place():
    outcome = Outcome([], {"a": 3, "b": 5, "c": 5, "d": 0})
    assert results.places_in(outcome) == {"b": 1, "c": 1, "a": 3}
    assert [results.points_for(place, last_round=False) for place in (7, 50, None)] == [1, 1, 0]


def test_a_match_ends_with_an_award_for_each_player_that_is_true():
    settings = {"words": ["crane"], "dictionary": False, "countdown": 0, "rounds": 2}
    room = RoomDriver("wordle", *NAMES[:5], scoring="places", **settings)
    room.do("p1", "start")
    room.wait(4_000)
    room.do("p1", "guess", word="xxxxx")
    room.do("p1", "guess", word="crane")
    room.wait(5_000)
    room.do("p2", "guess", word="crane")
    room.do("p4", "guess", word="cxxxx")
    room.do("p1", "end_round")
    room.restart()
    room.do("p1", "start")
    room.wait(20_000)
    for word in ("xxxxx", "xxxxx", "crane"):
        room.do("p3", "guess", word=word)
    room.do("p1", "end_round")
    given = {each.pop("player"): tuple(each.values()) for each in room.view()["match"]["awards"]}
    assert given == {
        "p3": ("round_wins", 1, True),
        "p1": ("fastest_solve", 4_000, True),
        "p2": ("fewest_guesses", 1, True),
        "p4": ("best_opener", 1, False),
    }


def test_a_comeback_is_counted_from_the_lowest_place():
    feats = list(awards.feats_of_round([], {"a": 10, "b": 7, "c": 0}))
    assert awards.hand_out(feats, {"c": 20, "a": 10, "b": 7}) == [
        {"player": "c", "award": "comeback", "value": 2, "record": True}
    ]


def test_it_is_no_comeback_to_stay_on_nothing_while_others_leave():
    feats = list(awards.feats_of_round([], {"a": 10, "b": 7, "c": 0}))
    assert awards.hand_out(feats, {"a": 20, "c": 0}) == []


def test_the_record_of_someone_who_left_goes_to_nobody_else():
    times = {"gone": 5, "also gone": 7, "here": 9}
    feats = awards.tally([Feat("fastest", *each, "least") for each in times.items()], ["here"])
    assert [feat.player for feat in feats] == ["gone", "here"]
    assert not awards.hand_out(feats, {"here": 1})[0]["record"]


def test_when_the_first_solver_is_removed_the_next_wins():
    room = RoomDriver("wordle", *NAMES[:3], words=["crane"], scoring="places", countdown=0)
    room.do("p1", "start")
    for player in ("p2", "p3"):
        room.do(player, "guess", word="crane")
    room.do("p1", "kick", player="p2")
    room.do("p1", "end_round")
    assert (room.view()["result"]["winners"], points(room)) == (["p3"], {"p1": 0, "p3": 10})
    assert list(room.report()[0]["players"]) == ["p1", "p3"]


def test_a_champion_who_had_a_bye_is_first_alone():
    had_a_bye = []
    for seed in range(12):
        room = RoomDriver("dudes", *NAMES[:3], seed=seed, pace=0, rounds=1, countdown=0)
        room.do("p1", "start")
        room.wait(0)
        first, (final,) = room.view()["board"]["bracket"]
        assert room.view()["match"]["winners"] == [final["winner"]]
        had_a_bye += [
            None in bout["players"] for bout in first if bout["winner"] == final["winner"]
        ]
    assert any(had_a_bye)
