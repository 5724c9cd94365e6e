"""`python -m app` is the `cardtable` command."""

import sys

from app.command.cli import main

sys.exit(main())
