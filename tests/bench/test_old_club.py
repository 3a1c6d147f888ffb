from bench.old_club import MEMBERS, OldClub


def test_every_member_of_the_old_club_solves_every_day():
    club = OldClub(founded=0)
    club.play(days=3)
    table = club.room.view(None)["club"]["table"]
    assert [row["streak"] for row in table.values()] == [3] * MEMBERS
    assert 0 < len(club.writes[0].checkpoint) <= club.largest_checkpoint
