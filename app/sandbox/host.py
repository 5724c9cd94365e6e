"""Build the sandbox once, and run jobs in it. Each job has a worker process of its own."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from app.sandbox import files

# The clock is only for code that waits and does no work, or for a computer that has gone wrong.
SECONDS_TO_RUN, SECONDS_TO_BUILD = 120, 1800
TICKS_A_SECOND = 10
# A worker is kept apart from the terminal, so that Ctrl-C reaches only us and we end it in order.
APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


class SandboxError(Exception):
    """The sandbox could not do its job, through no fault of the code in it."""


class Outcome(NamedTuple):
    messages: list[str]  # They are whatever the code sent, so they cannot be trusted.
    ending: str  # It is 'done', 'fuel' if the code did too much work, or 'crash'.


class Sandbox:
    """Runs code on a read-only folder. Use it in a `with` statement, from any number of threads.

    `modules` has the source of each of our own modules that a job may call, by its name.
    """

    def __init__(self, modules: dict[str, str], say: Callable[[str], None]) -> None:
        self.modules = modules
        self.say = say
        self.is_closed = False
        self.scratch = ExitStack()

    def __enter__(self) -> "Sandbox":
        try:
            self.set_up()
        except BaseException:
            self.scratch.close()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        self.scratch.close()

    def set_up(self) -> None:
        try:
            self.built = files.built_file()
            folder = TemporaryDirectory(prefix="cardtable-", ignore_cleanup_errors=True)
            self.ours = Path(self.scratch.enter_context(folder))
            files.copy_library(self.ours)
            for name, source in self.modules.items():
                (self.ours / f"{name}.py").write_text(source, encoding="utf-8")
            if not self.is_built():
                self.build()
        except PackageNotFoundError as error:
            raise SandboxError(
                f"it needs the package {error.name}, which is not installed. It is made for "
                "64-bit Python on Linux, macOS, and Windows with an Intel or AMD processor"
            ) from None
        except OSError as error:
            raise SandboxError(str(error)) from None

    def stop(self) -> None:
        """End each job that is running, and any that is started later."""
        self.is_closed = True

    def is_built(self) -> bool:
        """Tell whether there is a sandbox that works. Its file may have been damaged."""
        if self.built.exists():
            with suppress(SandboxError):
                return self.run("inside.do_nothing", None, self.ours, "", 10**9).ending == "done"
        return False

    def build(self) -> None:
        """Build in a folder apart, and then rename, so that nobody ever sees half a sandbox."""
        self.say("Setting up the sandbox. This happens only once, and takes about a minute.")
        self.built.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.remove_leftovers(self.built)
        with TemporaryDirectory(
            prefix="sandbox-", dir=self.built.parent, ignore_cleanup_errors=True
        ) as folder:
            files.copy_sources(Path(folder))
            fresh = Path(folder, "fresh")
            # The builder then takes no package of the user's, and leaves no file anywhere else.
            settings = os.environ | dict.fromkeys(["VIRTUAL_ENV", "TMPDIR", "TMP"], folder)
            job = {"task": "build", "built": str(fresh)}
            self.work(job, SECONDS_TO_BUILD, cwd=folder, env=settings)
            # On Windows this fails if another process has just built the same file, and opened it.
            with suppress(PermissionError):
                fresh.replace(self.built)

    def run(self, function: str, argument: object, folder: Path, seed: str, fuel: int) -> Outcome:
        """Call `function(argument, send)` in a fresh sandbox, whose current folder is this one.

        `fuel` is the most work that it may do before each message. A second is about 7 billion.
        """
        job = {
            "task": "run",
            "function": function,
            "argument": argument,
            "seed": seed,
            "fuel": fuel,
        }
        job |= {"built": str(self.built), "ours": str(self.ours), "folder": str(folder)}
        return self.work(job, SECONDS_TO_RUN)

    def work(self, job: dict[str, Any], seconds: int, **settings: Any) -> Outcome:
        command = [sys.executable, str(files.HERE / "worker.py")]
        settings |= {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.DEVNULL,
        }
        lines: list[bytes] = []
        with subprocess.Popen(command, bufsize=0, **APART, **settings) as worker:
            reader = threading.Thread(target=lambda: lines.extend(talk(worker, job)))
            try:
                reader.start()
                # Counting short waits, and not reading the clock, leaves out any time asleep.
                for _ in range(seconds * TICKS_A_SECOND):
                    reader.join(1 / TICKS_A_SECOND)
                    if self.is_closed or not reader.is_alive():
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
    last = reports[-1] if reports else {}
    if "ending" not in last:
        raise SandboxError(last.get("error", "its process was ended from outside"))
    return Outcome([report["message"] for report in reports[:-1]], last["ending"])
