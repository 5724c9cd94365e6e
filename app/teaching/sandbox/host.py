"""Build the sandbox once, and run jobs in it. Each job has a worker process of its own."""

import json
import math
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError
from typing import Any, NamedTuple

from app.common.scratch import APART, scratch_folder
from app.teaching.sandbox import files

# The clock is only for code that waits and does no work, or for a computer that has gone wrong.
SECONDS_TO_RUN = 120
TICKS_A_SECOND = 10


class SandboxError(Exception):
    """The sandbox could not do its job, through no fault of the code in it."""


class Outcome(NamedTuple):
    messages: list[str]  # They are whatever the code sent, so they cannot be trusted.
    ending: str  # It is 'done', 'fuel' if the code did too much work, or 'crash'.


class Job(NamedTuple):
    """A call of `function(argument, worker)`. The worker has `send` and `share_left`."""

    function: str  # With its module's name, as in 'check.run_for_marking'.
    argument: object
    seed: str
    fuel: int  # The most work that it may do before each message. A second is about 5 billion.
    source: str = ""  # That of the module, unless it is frozen into the sandbox.
    folder: str = ""  # The one that it may read.
    cpu_seconds: float = 0  # If there is a limit, it and the fuel are for the whole job.


TRIAL = Job("trial.run", None, "", 10**9, source="def run(argument, worker): pass")


class Sandbox:
    """Runs jobs, from any number of threads."""

    def __init__(self, contents: files.Contents) -> None:
        self.contents = contents
        try:
            self.built = files.built_file(contents)
        except PackageNotFoundError as error:
            raise SandboxError(
                f"it needs the package {error.name}, which is not installed. That is made only "
                "for 64-bit Python on macOS, on Linux with glibc 2.28 or later, and on Windows "
                "with an Intel or AMD processor"
            ) from None
        files.remove_leftovers(self.built)
        self.is_stopped = False
        self.tested_at: int | None = None  # The time of the file that was last found to work.

    def works(self) -> bool:
        """Tell whether the sandbox is built and undamaged. A file that changes is tested again."""
        with suppress(OSError, SandboxError):
            changed_at = self.built.stat().st_mtime_ns
            if changed_at == self.tested_at:
                return True
            if files.is_whole(self.built) and self.run(TRIAL).ending == "done":
                self.tested_at = changed_at
                return True
        return False

    def set_up(self, say: Callable[[str], None]) -> None:
        """Build the sandbox, unless there is one that works."""
        if self.works():
            return
        say("Setting up the sandbox. This happens only once, and takes about a minute.")
        try:
            self.build()
        except OSError as error:
            raise SandboxError(str(error)) from None

    def stop(self) -> None:
        """End each job that is running, and any that is started later."""
        self.is_stopped = True

    def build(self) -> None:
        """Build in a folder apart, and then rename, so that nobody ever sees half a sandbox."""
        self.built.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder("sandbox-", self.built.parent) as folder:
            files.copy_sources(self.contents, folder)
            fresh = folder / "fresh"
            # The builder then takes no package of the user's, and leaves no file anywhere else.
            settings = os.environ | dict.fromkeys(["VIRTUAL_ENV", "TMPDIR", "TMP"], str(folder))
            job = {"task": "build", "built": str(fresh)}
            self.work(job, files.SECONDS_TO_BUILD, cwd=folder, env=settings)
            files.add_checksum(fresh)
            # On Windows this fails if another process has just built the same file, and opened it.
            with suppress(PermissionError):
                fresh.replace(self.built)

    def run(self, job: Job) -> Outcome:
        seconds = 3 * math.ceil(job.cpu_seconds) or SECONDS_TO_RUN
        return self.work({"task": "run", "built": str(self.built), **job._asdict()}, seconds)

    def work(self, job: dict[str, Any], seconds: int, **settings: Any) -> Outcome:
        command = [sys.executable, str(files.HERE / "worker.py")]
        settings |= {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.DEVNULL,
        }
        lines: list[bytes] = []
        # A worker is kept apart, so that Ctrl-C reaches only us, and we end it in order.
        with subprocess.Popen(command, bufsize=0, **APART, **settings) as worker:
            reader = threading.Thread(target=lambda: lines.extend(talk(worker, job)))
            try:
                reader.start()
                # Counting short waits, and not reading the clock, leaves out any time asleep.
                for _ in range(seconds * TICKS_A_SECOND):
                    reader.join(1 / TICKS_A_SECOND)
                    if self.is_stopped or not reader.is_alive():
                        break
                else:
                    raise SandboxError(f"there was no answer in {seconds} seconds")
            finally:
                worker.kill()
                reader.join()
        return outcome_of(lines)


def talk(worker: "subprocess.Popen[bytes]", job: dict[str, Any]) -> list[bytes]:
    """Give a worker its job, and return the whole lines that it prints."""
    assert worker.stdin
    assert worker.stdout
    with suppress(OSError):  # It may have died already.
        worker.stdin.write(json.dumps(job).encode() + b"\n")
    return worker.stdout.read().split(b"\n")[:-1]


def outcome_of(lines: list[bytes]) -> Outcome:
    reports = [json.loads(line) for line in lines if line.startswith(b"{")]
    last: dict[str, str] = next((report for report in reports if "message" not in report), {})
    if "ending" not in last:
        raise SandboxError(last.get("error", "its process was ended from outside"))
    return Outcome([report["message"] for report in reports if "message" in report], last["ending"])
