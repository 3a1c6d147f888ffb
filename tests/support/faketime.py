"""A clock for a real server's process, which a test can set while the server runs."""

import subprocess
from datetime import datetime
from pathlib import Path


class FakeTime:
    def __init__(self, folder, start):
        self._file = Path(folder, "faketime")
        self.set(start)
        # The command `faketime` would run the server as its child, out of reach of signals.
        library = subprocess.check_output(["faketime", "-m", "-f", "+0", "printenv", "LD_PRELOAD"])
        self.env = {
            "LD_PRELOAD": library.decode().strip(),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",  # With it, Python's threads wait for seconds.
        }

    def set(self, moment):
        """The clock runs on from this moment, which is written with its offset from UTC."""
        ahead = datetime.fromisoformat(moment).timestamp() - datetime.now().timestamp()
        (new := self._file.with_suffix(".new")).write_text(f"{ahead:+.3f}")
        new.replace(self._file)
