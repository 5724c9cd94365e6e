"""A temporary folder that is removed however Card Table ends, since it may hold students' code.

A process that is killed, as when its terminal is closed, cannot clear up. So this file also runs
as a small process of its own, which waits for that to happen, and then removes the folder.
"""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

# A process that is started with these settings gets no Ctrl-C, and outlasts a closed terminal.
APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
SECONDS_TO_TRY = 120


@contextmanager
def scratch_folder(prefix: str = "cardtable-", parent: Path | None = None) -> Iterator[Path]:
    with TemporaryDirectory(prefix=prefix, dir=parent, ignore_cleanup_errors=True) as folder:
        command = [sys.executable, "-I", __file__, folder]
        muted: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, stdin=subprocess.PIPE, **muted, **APART) as sweeper:
            try:
                yield Path(folder)
            finally:
                sweeper.kill()


def remove_when_abandoned(folder: Path) -> None:
    sys.stdin.read()  # The input ends when the process that made the folder dies.
    for _ in range(SECONDS_TO_TRY):  # A worker may go on using the folder for a while.
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(1)


if __name__ == "__main__":
    remove_when_abandoned(Path(sys.argv[1]))
