"""Record a program as it runs, with Python's own tracing."""

import sys
import sysconfig
import traceback
from collections import ChainMap
from contextlib import suppress
from dataclasses import dataclass
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from app.replay.cards import CardFinder
from app.replay.holders import Scope, Search, Seen
from app.replay.objects import attributes_of
from app.replay.recording import Recording, Step
from app.replay.source import Source

MOST_LINES = 20_000
MOST_CARDS_STORED = 2_000_000
MOST_VALUES, LONGEST_VALUE = 8, 24
SCOPES_AT_EACH_END = 8  # In a deep recursion, the calls between these are not searched.
# These have frames of their own only in some versions of Python, so they never count as calls.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")

PACKAGE = Path(__file__).resolve().parent.parent
LIBRARIES = [
    PACKAGE,
    PACKAGE.with_name("cardtable.py"),
    Path(sysconfig.get_path("stdlib")).resolve(),
]


@dataclass
class Call:
    """A function or a module of the program that is running."""

    frame: FrameType
    file: int
    line: int | None = None  # The line that has begun, and is still to be recorded.
    has_called: bool = False
    making: int | None = None  # If it is an __init__, the id of its object.

    @property
    def is_function(self) -> bool:
        return bool(self.frame.f_code.co_flags & CO_OPTIMIZED)


class Recorder:
    def __init__(self, program: Path) -> None:
        self.folder = program.resolve().parent
        self.recording = Recording()
        self.finder = CardFinder(self.is_own_module, self.recording.output)
        self.files: dict[str, int | None] = {}
        self.modules: dict[str, dict[str, Any]] = {}
        self.calls: list[Call] = []
        self.seen: dict[int, Seen] = {}
        self.lines = 0
        self.raised: tuple[int, Step] | None = (
            None  # The latest exception's id, and its first step.
        )

    def run(self, code: CodeType, variables: dict[str, Any]) -> None:
        tracer = sys.gettrace()
        sys.settrace(self.on_call)
        try:
            exec(code, variables)
        finally:
            sys.settrace(tracer)
            self.recording.output.is_kept = False

    def is_own_module(self, name: str) -> bool:
        return name in self.modules

    def file_number(self, filename: str) -> int | None:
        """Return the number of one of the program's own files, or None for any other."""
        if filename not in self.files:
            path, self.files[filename] = Path(filename).resolve(), None
            if path.is_relative_to(self.folder) and path.is_file() and not self.is_installed(path):
                name = path.relative_to(self.folder).as_posix()
                self.recording.sources.append(Source(path, name))
                self.files[filename] = len(self.recording.sources) - 1
        return self.files[filename]

    def is_installed(self, path: Path) -> bool:
        if {"site-packages", "dist-packages"}.intersection(path.relative_to(self.folder).parts):
            return True
        return any(
            path.is_relative_to(library) and not self.folder.is_relative_to(library)
            for library in LIBRARIES
        )

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        file = self.file_number(code.co_filename)
        if file is None or code.co_name in COMPREHENSIONS:
            return None
        if self.calls and not self.calls[-1].has_called:
            self.calls[-1].has_called = True
            self.record(is_calling=True)
        call = Call(frame, file)
        if code.co_name == "<module>":
            self.modules[frame.f_globals.get("__name__", "")] = frame.f_globals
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
            self.record()
            call.line, call.has_called = frame.f_lineno, False
            self.count_line()
        elif event == "exception":
            self.record()
            call.line = None
            if not self.raised or self.raised[0] != id(argument[1]):
                self.raised = (id(argument[1]), self.recording.steps[-1])
        elif event == "return":
            self.record(returned=argument)
            self.finder.being_made.discard(call.making or 0)
            self.calls.pop()
        return self.on_event

    def count_line(self) -> None:
        self.lines += 1
        if self.lines > MOST_LINES or self.recording.cards_stored > MOST_CARDS_STORED:
            lines = f"{self.lines - 1:,} lines"
            self.recording.notice = f"Recording stopped after {lines}. The program ran on."
            self.recording.output.is_kept = False
            self.calls.clear()
            sys.settrace(None)

    def record(self, is_calling: bool = False, returned: object = None) -> None:
        """Add a step for the line that is running."""
        call, recording = self.calls[-1], self.recording
        if call.line is None:
            return
        # Deep in a recursion there is no room to search, and another thread may change a dict.
        with suppress(RuntimeError):
            search = Search(self.finder, self.scopes(returned), self.seen)
            self.seen = search.seen_now()
            labels = [*search.labels, *self.pointers(call, search)]
            numbered = [(recording.number_place(place), at, text) for place, at, text in labels]
            values = map(recording.values.number, small_values(call))
            step = Step(
                file=call.file,
                line=call.line,
                depth=len(self.calls),
                is_calling=is_calling,
                table=recording.number_table(search.to_draw()),
                labels=recording.labels.number(tuple(dict.fromkeys(numbered))),
                values=recording.sets_of_values.number(tuple(values)),
                printed=len(recording.output.pieces),
            )
            recording.steps.append(step)

    def scopes(self, returned: object) -> list[Scope]:
        """Return the variables of the modules and of the running functions, outermost first."""
        scopes: list[Scope] = []
        for module, variables in self.modules.items():
            prefix = f"{module}." if scopes else ""
            public = {prefix + name: variables[name] for name in variables if name[:2] != "__"}
            scopes.append(Scope("", -len(scopes), public))
        for depth, call in enumerate(self.calls):
            is_near_an_end = min(depth, len(self.calls) - depth) <= SCOPES_AT_EACH_END
            if is_near_an_end and call.is_function:
                variables, is_running = dict(call.frame.f_locals), call is self.calls[-1]
                if is_running and returned is not None and self.finder.card(returned):
                    variables["returned"] = returned  # Or else a dealt card would be nowhere.
                scopes.append(Scope(call.frame.f_code.co_name, depth, variables, is_running))
        return scopes

    def pointers(self, call: Call, search: Search) -> list[tuple[Any, int, str]]:
        pointers = []
        variables = ChainMap(dict(call.frame.f_locals), call.frame.f_globals)
        source = self.recording.sources[call.file]
        for row, index, text in source.pointers(call.line or 0, variables):
            found = search.found.get(id(row))
            if found and -len(found.letters) <= index < len(found.letters):
                pointers.append((found.place, index % len(found.letters), text))
        return pointers

    def end_on(self, error: BaseException) -> None:
        """End the recording on the line that raised an exception, with its message."""
        recording = self.recording
        recording.error = "".join(traceback.format_exception_only(error))[-2000:].strip()
        if not recording.steps:
            return
        is_recorded = self.raised and self.raised[0] == id(error) and not recording.notice
        step = self.raised[1] if self.raised and is_recorded else recording.steps[-1]
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = self.file_number(frame.f_code.co_filename)
            if file is not None:
                step = step._replace(file=file, line=line)
        step = step._replace(printed=len(recording.output.pieces))
        if step != recording.steps[-1]:
            recording.steps.append(step)


def small_values(call: Call) -> list[str]:
    """Return the running function's numbers and short strings, such as 'total = 12'."""
    frame = call.frame
    variables = dict(frame.f_locals)
    for name in frame.f_code.co_names:  # These include the global variables that it uses.
        if name in frame.f_globals:
            variables.setdefault(name, frame.f_globals[name])
    if "self" in variables:
        numbers = attributes_of(variables["self"]).items()
        variables = {f"self.{name}": one for name, one in numbers if type(one) is int} | variables
    values = []
    for name, value in variables.items():
        kind = type(value)
        is_number = kind in (bool, float) or (kind is int and value.bit_length() < 64)
        is_word = kind is str and len(value) <= LONGEST_VALUE
        if (is_number or is_word) and not name.startswith("_") and not name.isupper():
            values.append(f"{name} = {value:.6g}" if kind is float else f"{name} = {value!r}")
    return values[-MOST_VALUES:]
