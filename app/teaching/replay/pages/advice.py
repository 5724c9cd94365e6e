"""What to type, to replay a program that the page cannot run."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig

from app.cards.markup import ROOT
from app.common.sharing import is_asked_locally


def command_to_watch(file_name: str) -> str:
    """Write the command that replays a file, from any folder of the computer that is asking."""
    installed = shutil.which("cardtable", path=sysconfig.get_path("scripts"))
    if not is_asked_locally():  # Where Card Table is on this computer is no help to another.
        words = ["cardtable"]
    elif (ROOT / "run.py").exists():
        words = ["py" if os.name == "nt" else "python3", str(ROOT / "run.py")]
    else:
        words = [installed] if installed else [sys.executable, "-m", "app"]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([*words, "watch", file_name])
