import os
import subprocess
import sys
from importlib.resources import files

PROGRAM = """
import zoneinfo
from datetime import date
from playhall import days

print(days.end_of(date(1970, 1, 1).toordinal(), "Asia/Tokyo") // 3_600_000)
print(days.is_zone("Asia/Tokyo"), days.is_zone("Asia/Atlantis"), days.is_zone("../zones"))
print(*zoneinfo.TZPATH)
"""


def test_midnight_ignores_the_systems_zones_and_leaves_them_to_other_code(tmp_path):
    (tmp_path / "Asia").mkdir()
    for name in ("Tokyo", "Atlantis"):
        (tmp_path / "Asia" / name).write_bytes((files("tzdata") / "zoneinfo/UTC").read_bytes())
    env = os.environ | {"PYTHONTZPATH": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], env=env, text=True)
    assert said.splitlines() == ["15", "True False False", str(tmp_path)]
