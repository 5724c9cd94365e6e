"""Mark each student's work in the sandbox, on a copy, and always with our own checks."""

import importlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.common.scratch import scratch_folder
from app.teaching.exercises.checker.checks import Checks, Result
from app.teaching.exercises.checker.failures import Failure
from app.teaching.exercises.handout import check_program
from app.teaching.exercises.marking.downloads import Work
from app.teaching.exercises.marking.unpacking import CannotMark, Unpacker
from app.teaching.sandbox.host import Job, Sandbox, SandboxError

FUEL = 12 * 10**9  # For one call of the student's code. It is about two seconds of work.
SEED = "marking"
ENDINGS = {
    "fuel": "no answer after a great deal of work, so there may be an endless loop",
    "crash": "Python itself was stopped, as by os._exit() or by calls nested without end",
}


@dataclass
class Mark:
    work: Work
    results: dict[str, Result] = field(default_factory=dict)  # It is empty if work is not marked.
    notes: list[str] = field(default_factory=list)

    @property
    def note(self) -> str:
        return " ".join(dict.fromkeys([*self.notes, *self.work.notes]))

    @property
    def failures(self) -> dict[str, Failure]:
        return {name: result.failure for name, result in self.results.items() if result.failure}

    def scores(self, checks: Checks) -> list[int]:
        """Return a 1 or a 0 for each check that earns a mark."""
        return [int(self.results[check.name].status == "pass") for check in checks.marked()]


def checks_of(exercise: str) -> Checks:
    checks: Checks = importlib.import_module(f"app.teaching.exercises.checker.{exercise}").checks
    return checks


def not_marked(work: Work, reason: object, notes: Sequence[str] = ()) -> Mark:
    return Mark(work, notes=[f"Not marked: {str(reason).rstrip('.')}.", *notes])


def mark(sandbox: Sandbox, exercise: str, work: Work) -> Mark:
    result, checks = Mark(work), checks_of(exercise)
    try:
        with scratch_folder() as folder:
            unpacker = Unpacker(folder, result.notes)
            unpacker.unpack(work.entries)
            if not unpacker.has_code:
                names = ", ".join([entry.path for entry in work.entries if entry.read][:4])
                raise CannotMark(
                    f"there is no code, but only {names}" if names else "there is no code"
                )
            while len(result.results) < len(checks.all):
                run_checks(sandbox, exercise, str(folder), result)
            if why_not_marked := checks.why_not_marked(result.results):
                raise CannotMark(why_not_marked)
            return result
    except CannotMark as reason:
        return not_marked(work, reason, result.notes)
    except (OSError, SandboxError) as error:
        return not_marked(work, f"this computer could not run it: {error}")


def run_checks(sandbox: Sandbox, exercise: str, folder: str, so_far: Mark) -> None:
    """Run the checks that have no result yet. If one ends the sandbox, it fails."""
    waiting = checks_of(exercise).all[len(so_far.results) :]
    statuses = [result.status for result in so_far.results.values()]
    outcome = sandbox.run(
        Job("check.run_for_marking", statuses, SEED, FUEL, check_program(exercise), folder)
    )
    reports = [message for message in outcome.messages if message != "null"]
    for check, report in zip(waiting, reports, strict=False):
        so_far.results[check.name], notes = read_report(report)
        so_far.notes += notes
    if len(reports) < len(waiting):
        failure = Failure(
            "running this check", "an answer", ENDINGS.get(outcome.ending, ENDINGS["crash"])
        )
        so_far.results[waiting[len(reports)].name] = Result("fail", failure)


def read_report(report: str) -> tuple[Result, list[str]]:
    """Read a check's result and its notes. The student's code could have written them."""
    try:
        status, fields, notes, obstacle = json.loads(report)
        if obstacle:
            raise CannotMark(str(obstacle)[:500])
        failure = (
            Failure(**{name: str(text)[:500] for name, text in fields.items()}) if fields else None
        )
        return Result(str(status), failure), [str(note)[:500] for note in notes[:10]]
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise CannotMark("its code interfered with the checks") from None
