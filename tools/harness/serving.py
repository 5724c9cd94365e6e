"""Start the `cardtable` command, or another server, on loopback, for a benchmark or a test."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Running(NamedTuple):
    process: "subprocess.Popen[bytes]"
    port: int
    log_file: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def log(self) -> str:
        return self.log_file.read_text()


@contextmanager
def cardtable(port: int = 0, open_files: tuple[int, int] | None = None) -> Iterator[Running]:
    """Run the `cardtable` command. `open_files` is its soft and its hard limit on open files."""
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    program = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    if open_files:
        program += f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, {open_files});"
    program += "from app.__main__ import main; raise SystemExit(main())"
    command = [sys.executable, "-c", program, "--no-browser", "--port", str(port)]
    with TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as output:
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + 30
            while not (found := re.search(r"127\.0\.0\.1:(\d+)/", log.read_text())):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"cardtable did not start: {log.read_text()}")
                time.sleep(0.05)
            yield Running(process, int(found[1]), log)
        finally:
            process.kill()
            process.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_for_port(port: int) -> None:
    for _ in range(300):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)


@contextmanager
def listening(command: list[str], port: int, log: Path = Path(os.devnull)) -> Iterator[None]:
    """Run a program until it has opened its port, and afterwards end it and its children."""
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=ROOT, stdout=output, stderr=output, start_new_session=True
        )
    try:
        wait_for_port(port)
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
