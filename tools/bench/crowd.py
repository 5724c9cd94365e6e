"""Every student of a crowd is served, and the log stays quiet."""

import sys

from tools.bench.report import report
from tools.harness.crowd import CLIENTS, crowd


def run() -> None:
    for open_files in [None] if sys.platform == "win32" else [None, 256]:
        served, seconds, logged = crowd(open_files)
        report(
            f"a crowd, with {open_files or 'the usual'} open files",
            f"{served} of {CLIENTS} served in {seconds:.1f} s, {len(logged)} characters logged",
            served == CLIENTS and not logged,
        )
