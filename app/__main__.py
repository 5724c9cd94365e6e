"""The `cardtable` command starts here, and so does `python -m app`."""

import sys


def main() -> int:
    try:
        from app.command import cli  # This takes a moment, in which Ctrl-C may be pressed.

        return cli.main()
    except KeyboardInterrupt:
        return 130  # A shell reports this status after Ctrl-C.


if __name__ == "__main__":
    sys.exit(main())
