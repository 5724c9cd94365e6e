"""`python -m app` is the `cardtable` command."""

import sys

from app.cli import main

sys.exit(main())
