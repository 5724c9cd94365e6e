"""Record a program as it runs, with Python's own tracing."""

import io
import sys
import traceback
from contextlib import redirect_stderr, suppress
from dataclasses import dataclass, field
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from app.teaching.replay.output import TERMINAL_CODE
from app.teaching.replay.reading.cards import CardFinder
from app.teaching.replay.reading.faces import settled
from app.teaching.replay.reading.holders import Variable
from app.teaching.replay.recording.expressions import Evaluator, Origin
from app.teaching.replay.recording.files import OwnFiles
from app.teaching.replay.recording.record import Recording, Step
from app.teaching.replay.recording.source import Line, Source
from app.teaching.replay.recording.table import CurrentTable, Label
from app.teaching.replay.recording.variables import Lister

SCOPES_AT_EACH_END = 8  # In a deep recursion, the calls between these are not searched.
# These have frames of their own only in some versions of Python, so they never count as calls.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
LOST = "Recording stopped early, since an error or Ctrl-C broke into it."


@dataclass
class Call:
    """A function or a module of the program that is running."""

    frame: FrameType
    file: int
    source: Source
    is_quiet: bool  # It is a special method or a key function, or was called by one.
    number: int = 0  # Of the line that it is on.
    is_pending: bool = False  # That line has begun, and is still to be recorded.
    has_called: bool = False
    comparison: int | None = None  # The step at which that line compared cards, if it did.
    making: int | None = None  # If it is an __init__, the id of its object.
    origins: dict[str, Origin] = field(default_factory=dict)
    names: dict[str, Variable] = field(default_factory=dict)

    @property
    def line(self) -> Line:
        return self.source.lines[self.number]

    @property
    def parameters(self) -> tuple[str, ...]:
        return self.frame.f_code.co_varnames[: self.frame.f_code.co_argcount]

    @property
    def is_function(self) -> bool:
        return bool(self.frame.f_code.co_flags & CO_OPTIMIZED)

    @property
    def name(self) -> str:
        code = self.frame.f_code
        if not self.is_function:
            return self.source.name if code.co_name == "<module>" else f"class {code.co_name}"
        owner = self.source.classes.get(code.co_firstlineno)
        return f"{owner}.{code.co_name}()" if owner else f"{code.co_name}()"

    def variables(self) -> dict[str, Any]:
        # Before Python 3.12.10, reading f_locals of a module or a class breaks its comprehensions.
        return dict(self.frame.f_locals) if self.is_function else {}


class Recorder:
    """`text` is the program's own, since a notebook's code is not what its file holds."""

    most_lines = 20_000
    most_stored = 2_000_000

    def __init__(self, program: Path, text: str) -> None:
        self.recording = Recording()
        self.files = OwnFiles(program, text, self.recording.sources)
        self.modules: dict[str, Call] = {}
        self.finder = CardFinder(self.modules.__contains__, self.recording.output)
        self.table = CurrentTable(self.finder, self.recording)
        self.calls: list[Call] = []
        self.lines = 0
        self.stack = self.recording.stacks.number(())
        # The latest exception's id, and its first step.
        self.raised: tuple[int, Step] | None = None

    def run(self, code: CodeType, variables: dict[str, Any]) -> None:
        tracer = sys.gettrace()
        sys.settrace(self.on_call)
        try:
            exec(code, variables)
        finally:
            was_lost = sys.gettrace() != self.on_call and not self.recording.notice
            sys.settrace(tracer)
            if self.recording.output.is_kept:  # Or else a page has finished it already.
                if was_lost:
                    self.stop(LOST)
                self.finish()

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename in self.files.others or code.co_name in COMPREHENSIONS:
            return None
        file = self.files.number_of(code.co_filename)
        if file is None:
            return None
        is_quiet = code.co_name.startswith("__") and code.co_name != "__init__"
        if self.calls:
            caller = self.calls[-1]
            is_quiet = is_quiet or caller.is_quiet or caller.line.has_a_key
            if caller.is_pending and not caller.has_called:
                caller.has_called = True
                self.record(self.look(), is_calling=True)
        call = Call(frame, file, self.recording.sources[file], is_quiet)
        if code.co_name == "<module>":
            self.modules[frame.f_globals.get("__name__", "")] = call
        elif code.co_name == "__init__" and code.co_argcount:
            made = id(frame.f_locals[code.co_varnames[0]])
            if made not in self.finder.being_made:  # A base class's __init__ does not finish it.
                call.making = made
                self.finder.being_made.add(made)
        self.calls.append(call)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if self.recording.notice or not self.calls or self.calls[-1].frame is not frame:
            return None
        call = self.calls[-1]
        if event == "line":
            self.on_line(call, frame.f_lineno)
        elif call.is_pending:
            self.record(self.look(returned=argument if event == "return" else None))
            if event == "return":
                self.note_how_the_test_went(call, None)
        if event == "exception":
            call.is_pending = False
            if not self.raised or self.raised[0] != id(argument[1]):
                self.raised = (id(argument[1]), self.recording.steps[-1])
        elif event == "return":
            if call.making:
                self.finder.being_made.discard(call.making)
                self.table.note_a_new_object(call.making)
            self.calls.pop()
        return self.on_event

    def on_line(self, call: Call, number: int) -> None:
        """Record the line that has just ended, and the next one if it is about to compare cards."""
        self.lines += 1
        if self.is_full():
            self.let_it_run_on()
            return
        # From Python 3.12 each turn of a comprehension is a line, but it is still one step here.
        statement = call.line.statement
        if call.is_pending and statement and number in statement:
            return
        evaluator = self.look()
        if call.is_pending:
            self.record(evaluator)
            self.note_how_the_test_went(call, number)
        call.comparison = None
        call.number, call.is_pending, call.has_called = number, True, False
        line = call.line
        if line.comparisons and not call.is_quiet and (origins := evaluator.compared(line)):
            self.record(evaluator, marks=evaluator.marks(origins))
            call.comparison = len(self.recording.steps) - 1
        if line.assignments:
            evaluator.note_assignments(line)

    def note_how_the_test_went(self, call: Call, next_line: int | None) -> None:
        steps = self.recording.steps
        if (came_to := call.line.came_to(next_line)) is not None:
            for number in {call.comparison or -1, -1}:
                steps[number] = steps[number]._replace(came_to=came_to)

    def look(self, returned: object = None) -> Evaluator:
        """Bring the table and the variables up to date, and return an evaluator for the call."""
        call = self.calls[-1]
        self.recording.output.follow_stdout()
        # Deep in a recursion there is no room to search, and another thread may change a dict.
        with suppress(RuntimeError):
            self.look_at_the_calls(returned)
        return Evaluator(self.table, call.variables(), call.frame.f_globals, call.origins)

    def look_at_the_calls(self, returned: object = None) -> None:
        depths = list(range(1, len(self.calls)))
        left_out = depths[SCOPES_AT_EACH_END:-SCOPES_AT_EACH_END]
        del depths[SCOPES_AT_EACH_END:-SCOPES_AT_EACH_END]
        scopes = {depth: self.calls[depth].variables() for depth in depths}

        found: dict[Variable, object] = {}
        for number, (name, module) in enumerate(self.modules.items()):
            prefix = f"{name}." if number else ""
            found |= self.worth_a_look(module, -number, module.frame.f_globals, prefix)
        for depth, variables in scopes.items():
            found |= self.worth_a_look(self.calls[depth], depth, variables)
        # A card that is being returned would lie nowhere. But in a program whose cards are numbers,
        # a string that a function returns is only a name.
        running_depth, is_only_a_name = len(self.calls) - 1, type(returned) is str
        if (self.finder.has_real_cards or not is_only_a_name) and self.finder.lone_card(returned):
            found |= self.worth_a_look(self.calls[-1], running_depth, {"returned": returned})
        self.table.update(found, running_depth)

        lister = Lister(self.table)
        frames = [lister.frame("The program", self.calls[0].frame.f_globals)]
        frames += [lister.frame(self.calls[depth].name, scopes[depth]) for depth in depths]
        if left_out:
            frames.insert(left_out[0], lister.frame(f"{len(left_out)} more calls", {}))
        self.stack = self.recording.stacks.number(tuple(frames))

    def worth_a_look(
        self, call: Call, depth: int, variables: dict[str, Any], prefix: str = ""
    ) -> dict[Variable, object]:
        """Return the variables that may be cards or lead to some. Most are numbers or functions."""
        found = {}
        for name, thing in list(variables.items()):
            # What a finished loop left in its variable would look like a card still in play.
            loop = call.source.counters.get(name)
            is_left_over = loop and call.number not in loop and name not in call.parameters
            if not is_left_over and name[:2] != "__" and self.finder.may_lead_to_cards(thing):
                if name not in call.names:
                    function = call.name if call.is_function else ""
                    is_passing = name in call.source.passing
                    call.names[name] = Variable(prefix + name, function, depth, is_passing)
                found[call.names[name]] = thing
        return found

    def record(
        self, evaluator: Evaluator, is_calling: bool = False, marks: list[Label] | None = None
    ) -> None:
        """Add a step for the line that is running. `marks` are the cards that it will compare."""
        call, recording = self.calls[-1], self.recording
        labels = [*self.table.labels, *evaluator.pointers(call.line), *(marks or [])]
        numbered = [(recording.number_place(place), at, text) for place, at, text in labels]
        step = Step(
            file=call.file,
            line=call.number,
            depth=len(self.calls),
            is_calling=is_calling,
            is_comparing=marks is not None,
            table=self.table.number,
            labels=recording.labels.number(tuple(dict.fromkeys(numbered))),
            stack=self.stack,
            printed=len(recording.output.pieces),
        )
        # The step of a comparison stands for its whole line, if the line changes nothing.
        latest = recording.steps[-1] if recording.steps else None
        if (
            latest
            and marks is None
            and step._replace(is_comparing=True, labels=latest.labels) == latest
        ):
            return
        recording.steps.append(step)
        if not self.finder.has_real_cards:
            recording.steps_before_cards = len(recording.steps)

    def stop(self, notice: str) -> None:
        """Stop recording. Keep the calls that are made only once, as they get the last cards."""
        self.recording.notice = notice
        self.recording.output.is_past_a_limit = True
        for depth, call in enumerate(self.calls):
            if call.line.loops:
                del self.calls[depth + 1 :]
                break

    def share_used(self) -> float:
        return max(self.lines / self.most_lines, self.recording.stored / self.most_stored)

    def is_full(self) -> bool:
        return self.share_used() > 1

    def let_it_run_on(self) -> None:
        self.stop(f"Recording stopped after {self.lines - 1:,} lines. The program ran on.")
        sys.settrace(None)

    def finish(self) -> None:
        """End on the last output and, if recording stopped early, on the last cards."""
        recording = self.recording
        recording.output.close()
        if recording.steps:
            latest = recording.steps[-1]
            last = latest._replace(
                is_calling=False, is_comparing=False, printed=len(recording.output.pieces)
            )
            if recording.notice and self.calls and not recording.asks:
                recording.gaps.append(len(recording.steps))
                recording.steps.append(self.with_the_last_cards(last))
            elif last.printed != latest.printed:
                recording.steps.append(last)
        self.settle(recording)

    def settle(self, recording: Recording) -> None:
        """Decide what each card is drawn as, from the whole run."""
        finder = self.finder
        recording.has_real_cards, recording.spellings = finder.has_real_cards, finder.spellings
        faces = settled(list(finder.letter_by_face), finder.has_rank_0)
        recording.settle(dict(zip(finder.letter_by_face.values(), faces, strict=True)))
        if recording.has_real_cards:  # What was compared before there were any was only numbers.
            early = recording.steps[: recording.steps_before_cards]
            recording.steps[: len(early)] = [step._replace(is_comparing=False) for step in early]

    def with_the_last_cards(self, step: Step) -> Step:
        self.finder.being_made.clear()
        self.look()
        return step._replace(
            file=0,
            line=self.calls[0].frame.f_lineno or step.line,
            depth=1,
            table=self.table.number,
            labels=self.recording.labels.number(()),
            stack=self.stack,
            came_to=None,
        )

    def end_on(self, error: BaseException) -> None:
        """End the recording on the line that raised an exception, with its message."""
        recording = self.recording
        recording.error = message_of(error)[-2000:]
        if not recording.steps:
            return
        is_recorded = self.raised and self.raised[0] == id(error) and not recording.notice
        step = self.raised[1] if self.raised and is_recorded else recording.steps[-1]
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = self.files.number_of(frame.f_code.co_filename)
            if file is not None:
                step = step._replace(file=file, line=line)
        step = step._replace(printed=len(recording.output.pieces))
        if step != recording.steps[-1]:
            recording.steps.append(step)


def message_of(error: BaseException) -> str:
    """Return the end of a traceback. Only Python's own printing adds its 'Did you mean'."""
    if not isinstance(error, NameError | AttributeError | ImportError):
        return "".join(traceback.format_exception_only(error)).strip()
    with redirect_stderr(io.StringIO()) as printed:
        sys.__excepthook__(type(error), error, error.__traceback__)
    text = TERMINAL_CODE.sub("", printed.getvalue())
    return text[text.rfind(f"\n{type(error).__name__}") + 1 :].strip()
