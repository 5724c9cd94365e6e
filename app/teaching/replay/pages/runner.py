"""Run a user's program in the sandbox, which is set up in the background when first needed."""

import os
import threading

from app.common.turns import Turns
from app.teaching.frozen import frozen_contents
from app.teaching.replay.in_page import Replay, run_in_the_sandbox
from app.teaching.replay.showing.shape import checked_replay
from app.teaching.sandbox.host import Job, Sandbox, SandboxError

FUEL, CPU_SECONDS = 20 * 10**9, 4.5
PLACES_FOR_RUNS = 40
LONGEST_MESSAGE = 3_000_000
JOB = f"{run_in_the_sandbox.__module__}.{run_in_the_sandbox.__name__}"
TOO_MUCH_WORK = "The program was stopped, since one of its lines ran for too long."
BROKEN = "The program stopped Python itself, or left a replay that cannot be drawn."


class SettingUp(Exception):
    """The sandbox is being built."""


class NoReplay(Exception):
    """The message says why."""


class Runner:
    def __init__(self) -> None:
        self.turns = Turns(at_once=min(os.cpu_count() or 1, 4), places=PLACES_FOR_RUNS)
        self.lock = threading.Lock()
        self.sandbox: Sandbox | None = None
        self.builder: threading.Thread | None = None
        self.failure: SandboxError | None = None  # Why the latest build failed, until it is told.

    def run(self, code: str, seed: str, typed: list[str]) -> Replay:
        argument = {"code": code, "seed": seed, "typed": typed}
        job = Job(JOB, argument, seed, FUEL, cpu_seconds=CPU_SECONDS)
        try:
            outcome = self.ready_sandbox().run(job)
        except (OSError, SandboxError) as error:
            raise NoReplay(f"The sandbox could not run this program: {error}.") from None
        if not outcome.messages:
            raise NoReplay(TOO_MUCH_WORK if outcome.ending == "fuel" else BROKEN)
        message = outcome.messages[-1]
        if len(message) > LONGEST_MESSAGE or not (replay := checked_replay(message)):
            raise NoReplay(BROKEN)
        return replay

    def ready_sandbox(self) -> Sandbox:
        with self.lock:
            if self.builder and self.builder.is_alive():
                raise SettingUp
            if failure := self.failure:
                self.sandbox = self.failure = None  # The next run tries again.
                raise failure
            if self.sandbox and self.sandbox.built.exists():
                return self.sandbox
            self.sandbox = Sandbox(frozen_contents())
            if self.sandbox.works():
                return self.sandbox
            self.builder = threading.Thread(target=self.build, args=[self.sandbox], daemon=True)
            self.builder.start()
            raise SettingUp

    def build(self, sandbox: Sandbox) -> None:
        try:
            sandbox.set_up(say=lambda _: None)
        except SandboxError as error:
            self.failure = error
