from playhall.game import Vote
from playhall.runtime.presence import Presence
from tests.room.driver import RoomDriver


def test_spectators_votes_go_with_their_node_unless_it_attaches_them_again():
    room = RoomDriver("dudes", "Aino", "Bo").room
    presence = Presence(room)
    for node, viewer in (("here", 1), ("there", 2), ("there", 3)):
        presence.nodes.setdefault(node, {})
        presence.arrive(node, viewer, None)
        room.spectators.vote((node, viewer), 1, Vote("duel", "p1"))

    def counts():
        spectators, poll = room.spectators.news()
        return spectators["count"], poll["votes"]

    presence.attach("there", {2: None})
    assert counts() == (2, {"p1": 2})
    presence.detach("there")
    assert counts() == (1, {"p1": 1})
