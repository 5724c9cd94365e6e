"""Run a user's program in the sandbox, which is set up in the background when first needed."""

import os
import threading
from dataclasses import dataclass, field
from functools import lru_cache

from app.common.turns import Turns
from app.teaching.frozen import frozen_contents
from app.teaching.replay.in_page import Replay, run_in_the_sandbox
from app.teaching.replay.showing.shape import checked_replay
from app.teaching.sandbox.host import Job, Outcome, Sandbox, SandboxError

# The fuel ends a run at the same place everywhere. The seconds are only for work that burns none.
FUEL, CPU_SECONDS = 18 * 10**9, 10
RUNS_KEPT = 16
PLACES_FOR_RUNS, PLACES_FOR_HER_RUNS = 40, 8
LONGEST_MESSAGE = 3_000_000
JOB = f"{run_in_the_sandbox.__module__}.{run_in_the_sandbox.__name__}"
TOO_MUCH_WORK = "The program was stopped, since one of its lines ran for too long."
BROKEN = "The program stopped Python itself, or left a replay that cannot be drawn."


class SettingUp(Exception):
    """The sandbox is being built."""


class NoReplay(Exception):
    """The message says why."""


@dataclass
class Run:
    """One link's run. A whole class may ask for it at once, and the first to come makes it."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    outcome: Outcome | None = None


class Runner:
    def __init__(self) -> None:
        at_once = min(os.cpu_count() or 1, 4)
        # The teacher has a queue of her own, so that she never waits behind the class.
        self.turns = Turns(at_once, PLACES_FOR_RUNS)
        self.teachers_turns = Turns(at_once, PLACES_FOR_HER_RUNS)
        self.run_of = lru_cache(maxsize=RUNS_KEPT)(lambda *link: Run())
        self.lock = threading.Lock()
        self.sandbox: Sandbox | None = None
        self.builder: threading.Thread | None = None
        self.failure: SandboxError | None = None  # Why the latest build failed, until it is told.

    def run(self, code: str, seed: str, typed: list[str], is_the_teachers: bool) -> Replay:
        turns = self.teachers_turns if is_the_teachers else self.turns
        with self.lock:
            run = self.run_of(code, seed, *typed)
        with turns.place(), run.lock:
            if run.outcome is None:
                with turns.working:
                    run.outcome = self.outcome_of(code, seed, typed)
        messages, ending = run.outcome
        if not messages:
            raise NoReplay(TOO_MUCH_WORK if ending == "fuel" else BROKEN)
        if len(messages[-1]) > LONGEST_MESSAGE or not (replay := checked_replay(messages[-1])):
            raise NoReplay(BROKEN)
        return replay

    def outcome_of(self, code: str, seed: str, typed: list[str]) -> Outcome:
        argument = {"code": code, "seed": seed, "typed": typed}
        job = Job(JOB, argument, seed, FUEL, cpu_seconds=CPU_SECONDS)
        try:
            outcome = self.ready_sandbox().run(job)
        except (OSError, SandboxError) as error:
            raise NoReplay(f"The sandbox could not run this program: {error}.") from None
        return outcome._replace(messages=outcome.messages[-1:])

    def ready_sandbox(self) -> Sandbox:
        with self.lock:
            if self.builder and self.builder.is_alive():
                raise SettingUp
            if failure := self.failure:
                self.failure = None  # The next run tries again.
                raise failure
            self.sandbox = self.sandbox or Sandbox(frozen_contents())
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
