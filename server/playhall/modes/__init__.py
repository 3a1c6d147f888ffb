"""The occasions that a room can serve. `playhall.room.mode` says what each may decide."""

from playhall.modes.club.mode import Club
from playhall.modes.lesson.mode import Lesson
from playhall.modes.night.mode import Night
from playhall.modes.party import Party
from playhall.modes.plain import Plain
from playhall.modes.quick import Quick
from playhall.room.mode import Modes

MODES = Modes([Club, Lesson, Night, Quick, Party, Plain])
