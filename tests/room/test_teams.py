import pytest

from playhall.game import Refusal
from playhall.runtime.tables import as_csv
from tests.room.driver import RoomDriver

WORDS = {"words": ["crane"], "dictionary": False, "countdown": 0}


def room(sizes, game="wordle", **settings):
    """The host sits out. Gives the driver, and each team's players."""
    settings = (WORDS if game != "dudes" else {"pace": 0}) | settings
    driver = RoomDriver(game, "Host", teams=list("ABCDEF"[: len(sizes)]), **settings)
    driver.do("p1", "sit_out")
    teams = [[driver.join("Bo", team=team) for _ in range(n)] for team, n in enumerate(sizes)]
    return driver, teams


def solve(driver, player, misses=0):
    for word in ["zzzzz"] * misses + ["crane"]:
        driver.do(player, "guess", word=word)


def part(driver, name):
    return [team[name] for team in driver.view()["teams"]]


def test_newcomers_are_spread_evenly_around_those_who_asked_for_a_team():
    driver, _ = room([4, 0, 1])
    for _ in range(8):
        driver.join("Cai")
    assert part(driver, "size") == [5, 4, 4]
    assert driver.view()["player_count"] == 13


@pytest.mark.parametrize("scoring", ["points", "places"])
def test_a_good_team_of_three_beats_an_ordinary_one_of_thirty(scoring):
    driver, (small, large) = room([3, 30], scoring=scoring, rounds=1)
    driver.do("p1", "start")
    for player in small:
        solve(driver, player, misses=1)
    for player in large:
        solve(driver, player, misses=3)
    good, ordinary = driver.view()["match"]["teams"]
    assert (good["score"], ordinary["score"]) == {"points": (10.3, 3), "places": (14.7, 2.4)}[
        scoring
    ]


def test_nobody_who_is_absent_or_sits_out_drags_a_team_down_but_one_who_fails_counts():
    driver, ([solver, absent, sitter], [second, loser]) = room([3, 2])
    driver.do(sitter, "sit_out")
    driver.online(absent, False)
    driver.do("p1", "start")
    solve(driver, solver)
    solve(driver, second)
    driver.do(loser, "give_up")
    driver.do(loser, "leave")
    driver.do("p1", "end_round")
    assert part(driver, "score") == [16, 5]
    (reported,) = driver.report()
    assert [team["played"] for team in reported["teams"]] == [1, 2]
    assert reported["players"][loser]["team"] == 1
    assert as_csv([reported], daily=False).splitlines()[1].endswith(",A")


def test_someone_who_comes_back_in_mid_round_fails_and_leaves_counts_for_their_team():
    driver, ((solver, leaver), _) = room([2, 1])
    driver.do(leaver, "sit_out")
    driver.do("p1", "start")
    driver.do(leaver, "sit_out", out=False)
    driver.do(leaver, "guess", word="zzzzz")
    driver.do(leaver, "leave")
    solve(driver, solver)
    driver.do("p1", "end_round")
    assert driver.view()["result"]["teams"][0] == {"name": "A", "played": 2, "points": 8}


def test_a_team_keeps_its_score_under_a_new_name_or_at_a_new_place():
    driver, (_, _, [player]) = room([1, 1, 1])
    driver.do("p1", "start")
    solve(driver, player)
    driver.do("p1", "end_round")
    for names in (["A", "C"], ["A", "Owls"]):
        driver.do("p1", "configure", settings={"teams": names})
        assert part(driver, "score") == [0, 16]
        assert driver.state.teams.members[player] == 1


def test_more_teams_take_players_who_chose_none_and_a_shuffle_takes_all():
    driver, (chosen, _) = room([4, 0])
    for _ in range(6):
        driver.join("Cai")
    driver.do("p1", "configure", settings={"teams": list("ABCD")})
    assert part(driver, "size") == [4, 2, 2, 2]
    assert {driver.state.teams.members[player] for player in chosen} == {0}
    driver.do("p1", "shuffle_teams")
    assert sorted(part(driver, "size")) == [2, 2, 3, 3]


def test_a_guest_takes_a_tables_team_once_and_after_that_only_the_host_moves_them():
    driver, _ = room([0, 0])
    guest, other = driver.join("Cai"), driver.join("Dee")
    assert driver.refusal(guest, "move_player", player=other, team=0).code == "not_allowed"
    driver.do(guest, "move_player", player=guest, team=1)
    assert driver.refusal(guest, "move_player", player=guest, team=0).details["reason"] == "placed"
    driver.do("p1", "move_player", player=other, team=0)
    assert part(driver, "size") == [1, 1]
    driver.do("p1", "start")
    assert driver.refusal("p1", "move_player", player=guest, team=0).code == "wrong_phase"
    assert driver.refusal("p1", "shuffle_teams").code == "wrong_phase"


@pytest.mark.parametrize(
    "teams",
    [
        [],
        ["A"],
        list("ABCDEFGHIJKLMNOPQ"),
        ["A", "a"],
        ["A", " "],
        ["A", 1],
        ["A", "x" * 25],
        4,
        "AB",
    ],
)
def test_a_bad_list_of_teams_is_refused(teams):
    driver, _ = room([1, 1])
    refusal = driver.refusal("p1", "configure", settings={"teams": teams})
    assert (refusal.code, refusal.details["setting"]) == ("bad_settings", "teams")


@pytest.mark.parametrize(("teams", "team"), [(["A", "B"], 2), (["A", "B"], -1), (None, 0)])
def test_an_unknown_team_gives_no_seat(teams, team):
    driver = RoomDriver("wordle", "Host", teams=teams)
    with pytest.raises(Refusal) as refused:
        driver.join("Bo", team=team)
    assert refused.value.details == {"reason": "no_such_team"}
    assert len(driver.state.seats) == 1


def test_each_team_sends_the_dude_that_most_of_it_chose_and_all_share_its_place():
    driver, (large, small, _) = room([20, 1, 2], "dudes", scoring="places")
    for player, kind in zip(large, ["wizard", "rogue", "wizard"], strict=False):
        driver.do(player, "dude", class_=kind)
    driver.do(small[0], "dude", class_="druid")
    driver.online(large[-1], False)
    driver.do("p1", "start")
    driver.wait(1_000)
    board, (reported,) = driver.view()["board"], driver.report()
    assert board["entrants"] == {
        "t0": {"class": "wizard", "name": "A"},
        "t1": {"class": "druid", "name": "B"},
        "t2": {"class": "fighter", "name": "C"},
    }
    assert sorted(part(driver, "score")) == [5, 7, 10]
    assert reported["players"][large[-1]]["played"] is False
    assert {reported["players"][p]["points"] for p in large[:-1]} == {part(driver, "score")[0]}


@pytest.mark.parametrize(("content", "changes"), [(1, True), (3, False)])
def test_a_team_votes_on_its_refit_and_being_ready_is_a_vote_for_none(content, changes):
    driver, (team, _) = room([5, 1], "dudes", refit=20)
    driver.do(team[0], "dude", class_="wizard")
    driver.do("p1", "start")
    for player in team[:2]:
        driver.do(player, "dude", class_="wizard", loadout=["doom_rune"])
    for player in team[2 : 2 + content]:
        driver.do(player, "ready")
    assert driver.refusal(team[0], "predict", player="t1").details["reason"] == "fighting"
    driver.restart()
    driver.wait(21_000)
    view = driver.view(team[0])
    assert (view["board"]["records"][0]["loadouts"]["t0"] == ["doom_rune"]) is changes
    assert "loadout" not in view["players"][1]["dude"]


def quit_round(driver, player, how):
    if how == "kick":
        driver.do("p1", "kick", player=player)
    else:
        driver.do(player, how)


@pytest.mark.parametrize("how", ["leave", "sit_out", "kick"])
def test_a_team_forfeits_when_its_last_player_has_gone(how):
    driver, ((stayer,), others) = room([1, 2], "dudes", refit=20, scoring="places")
    driver.do("p1", "start")
    for other in others:
        assert driver.view()["board"]["refit"]
        quit_round(driver, other, how)
        driver.restart()
    result = driver.view()["result"]
    assert driver.view()["board"]["forfeit"]
    assert (result["winners"], result["places"]) == ([stayer], {stayer: 1})
    assert [(team["played"], team["points"]) for team in result["teams"]] == [(1, 10), (0, 0)]


def test_a_team_whose_players_were_all_removed_takes_no_place_from_another():
    driver, teams = room([1, 1, 1], "dudes", refit=20, scoring="places")
    driver.do("p1", "start")
    driver.wait(21_000)
    (winner,) = (each["winner"] for each in driver.heard(kind="duel_ended"))
    driver.do("p1", "kick", player=teams[int(winner[1:])][0])
    assert sorted(driver.view()["result"]["places"].values()) == [1, 2]


@pytest.mark.parametrize("returns", ["the same player", "a newcomer"])
def test_a_team_fights_if_it_has_a_player_again_before_its_duel(returns):
    driver, teams = room([1, 1, 1], "dudes", refit=20)
    driver.do("p1", "start")
    fighting = driver.view()["board"]["dudes"]
    (waiting,) = (team for team in range(3) if f"t{team}" not in fighting)
    driver.do(teams[waiting][0], "sit_out")
    if returns == "a newcomer":
        driver.do(driver.join("Cai", team=waiting), "predict", player=next(iter(fighting)))
    else:
        driver.do(teams[waiting][0], "sit_out", out=False)
    driver.wait(60_000)
    assert [each["forfeit"] for each in driver.heard(kind="duel_ended")] == [False, False]


@pytest.mark.parametrize("seats", [50, 100])
def test_a_podium_remembers_whom_each_player_played_for(seats):
    driver, ((loser,), (winner,)) = room([1, 1], rounds=1, seats=seats)
    driver.do("p1", "start")
    solve(driver, winner)
    driver.do("p1", "end_round")
    driver.do("p1", "move_player", player=loser, team=1)
    standings = driver.view(loser)["match"]["standings"]
    assert {each["player"]: each["team"] for each in standings} == {winner: 1, loser: 0}


def test_the_teams_earlier_duels_are_still_told_after_a_member_has_left():
    driver, ((leaver, _), _) = room([2, 1], "dudes", refit=20)
    driver.do("p1", "start")
    driver.wait(21_000)
    driver.do(leaver, "leave")
    driver.do("p1", "start")
    earlier = driver.view()["board"]["refit"]["earlier"]
    assert {side: len(duels) for side, duels in earlier.items()} == {"t0": 1, "t1": 1}


CLASSES = {"A": "wizard", "B": "rogue"}


def after_a_duel_of_teams():
    driver, teams = room([1, 1], "dudes", refit=20)
    for (player,), kind in zip(teams, CLASSES.values(), strict=True):
        driver.do(player, "dude", class_=kind)
    earlier_in_next_round(driver)
    return driver, teams


def earlier_in_next_round(driver):
    """The classes in each side's earlier duels, as they are told before its first of the round."""
    driver.do("p1", "start")
    driver.restart()
    first = {}
    while driver.state.phase == "playing":
        first = driver.view()["board"]["refit"]["earlier"] | first
        driver.wait(20_000)
    return {side: [duel["class"] for duel in duels] for side, duels in first.items()}


@pytest.mark.parametrize(
    ("lists", "were"),
    [
        pytest.param(["BA"], "BA", id="swapped"),
        pytest.param(["BC"], "B-", id="first-gone"),
        pytest.param(["CB"], "AB", id="renamed"),
        pytest.param(["CA"], "-A", id="moved-down"),
        pytest.param(["CBA"], "-BA", id="added"),
        pytest.param(["CB", "BC"], "BA", id="renamed-and-moved"),
        pytest.param(["CD", "DC"], "BA", id="both-renamed-and-swapped"),
        pytest.param(["BC", "BA"], "B-", id="name-taken-by-a-new-team"),
        pytest.param(["", "AB"], "--", id="made-anew"),
    ],
)
def test_a_teams_earlier_duels_go_where_its_players_and_its_score_go(lists, were):
    driver, _ = after_a_duel_of_teams()
    for names in lists:
        driver.do("p1", "configure", settings={"teams": list(names) or None})
    for team in range(len(were)):
        driver.join("Cai", team=team)
    told = earlier_in_next_round(driver)
    assert told == {f"t{n}": [CLASSES[was]] if was in CLASSES else [] for n, was in enumerate(were)}


def test_a_team_keeps_its_earlier_duels_through_a_round_that_it_sits_out():
    driver, (_, (rogue,)) = after_a_duel_of_teams()
    driver.do("p1", "configure", settings={"teams": list("ABC")})
    driver.join("Cai", team=2)
    driver.do(rogue, "sit_out", out=True)
    assert earlier_in_next_round(driver) == {"t0": ["wizard"], "t2": []}
    driver.do(rogue, "sit_out", out=False)
    assert earlier_in_next_round(driver)["t1"] == ["rogue"]
