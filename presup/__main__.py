"""Make `python -m presup` the same as `presup`."""

import sys

from presup.cli import main

if __name__ == "__main__":
    sys.exit(main())
