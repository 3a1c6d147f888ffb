"""`playhall` with its clock set ahead: `python -m bench.servers.shifted MILLISECONDS serve …`."""

import sys

from playhall import clock
from playhall.cli import main

if __name__ == "__main__":
    ahead, real = int(sys.argv[1]), clock.now
    clock.now = lambda: real() + ahead
    sys.exit(main(sys.argv[2:]))
