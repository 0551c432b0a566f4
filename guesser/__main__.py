"""`python3 -m guesser`."""

import sys

from guesser.cli import main

sys.exit(main())
