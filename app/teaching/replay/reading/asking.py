"""Ask an object for its `str` or its `repr`, and leave the program as it was."""

import random
import re
import sys
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import BuiltinMethodType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from app.teaching.replay.output import Output
from app.teaching.replay.reading.objects import are_the_same, copy_of, stored

MOST_EVENTS = 2000  # Lines and calls, for one answer.
MOST_RESTORED = 10_000  # Items of one list or dict.
CANNOT_BE_UNDONE = {"next", "open", "sleep", "system"}
MISSING = object()
NAMES_A_CARD = re.compile(
    "(?i)(get|to|show|card)?_?(show|name|card|str|string|text|display|describe)"
)


class Refused(BaseException):
    """The method takes too long, or may do something that cannot be undone."""


class Asker:
    """Asks a copy, with its output muted. What the method changes elsewhere is put back."""

    def __init__(self, output: Output) -> None:
        self.output = output
        self.refusing: set[type] = set()
        self.undo = ExitStack()
        self.kind: type = object
        self.events = 0

    def texts_of(self, thing: object) -> list[str]:
        """Return what `str` and `repr` give, if the class has written either of them itself."""
        kind, texts = type(thing), []
        # A copy's __del__ would undo the original.
        if kind in self.refusing or any("__del__" in vars(base) for base in kind.__mro__):
            return []
        ways: list[Callable[[object], str]] = [
            way
            for way, name in [(str, "__str__"), (repr, "__repr__")]
            if any(name in vars(base) for base in kind.__mro__[:-1])
        ]
        for describe in ways or naming_methods(thing):
            try:
                # Python traces nothing while a tracer runs, unless it is asked in this way.
                texts.append(sys.call_tracing(self.ask, (describe, thing)))
            except Refused:
                self.refusing.add(kind)
                return []
            except (Exception, SystemExit):
                continue
        return texts

    def ask(self, describe: Callable[[object], str], thing: object) -> str:
        twin, tracer = copy_of(thing), sys.gettrace()
        self.kind, self.events = type(thing), 0
        with ExitStack() as self.undo, self.output.muted():
            try:
                sys.settrace(self.on_event)
                text = describe(twin)
            finally:
                sys.settrace(tracer)
        return str.__str__(text)

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        self.events += 1
        if self.events > MOST_EVENTS:
            raise Refused
        if event == "call":
            self.prepare_for(frame)
        return self.on_event

    def prepare_for(self, frame: FrameType) -> None:
        """Note all that a function can reach by name: global variables, and what classes store."""
        names, variables = frame.f_code.co_names, frame.f_globals
        module = str(variables.get("__name__")).partition(".")[0]
        if module in sys.stdlib_module_names:
            return
        if CANNOT_BE_UNDONE.intersection(names):
            raise Refused
        owners: list[Any] = list(self.kind.__mro__[:-1])
        for name in names:
            value = variables.get(name, MISSING)
            self.undo.callback(put_back, variables, name, value)
            self.keep_contents(value)
            is_a_method = isinstance(value, BuiltinMethodType | MethodType)
            dice = value.__self__ if is_a_method else value  # As `choice` or `random` may be.
            if dice is random or type(dice) is random.Random:
                self.undo.callback(dice.setstate, dice.getstate())
            elif isinstance(value, type):
                owners.append(value)
            elif not callable(value) and not isinstance(value, ModuleType):
                with suppress(AttributeError):
                    self.keep_contents(object.__getattribute__(value, "__dict__"))
        for owner in owners:
            for name in names:
                value = vars(owner).get(name, MISSING)
                self.undo.callback(put_back_on_class, owner, name, value)
                self.keep_contents(value)

    def keep_contents(self, value: Any) -> None:
        if type(value) in (list, deque, dict, set) and len(value) <= MOST_RESTORED:
            self.undo.callback(refill, value, value.copy())


def naming_methods(thing: object) -> list[Callable[[object], str]]:
    """Return methods such as `show`, if they use only the object's attributes and some lists."""
    found: list[Callable[[object], str]] = []
    for name, method in vars(type(thing)).items():
        if type(method) is FunctionType and NAMES_A_CARD.fullmatch(name):
            reached = method.__globals__ | vars(type(thing))
            others = set(method.__code__.co_names).difference(stored(thing), ["str"])
            if all(type(reached.get(other)) in (list, tuple, dict, str) for other in others):
                found.append(method)
    return found


def put_back(variables: dict[str, Any], name: str, value: object) -> None:
    if value is MISSING:
        variables.pop(name, None)
    else:
        variables[name] = value


def put_back_on_class(owner: type, name: str, value: object) -> None:
    if vars(owner).get(name, MISSING) is value:
        return
    if value is MISSING:
        delattr(owner, name)
    else:
        setattr(owner, name, value)


def refill(collection: Any, contents: Any) -> None:
    """Put back the contents of a collection, if they have changed. It may be in use by a loop."""
    items = [list(one.values() if type(one) is dict else one) for one in (collection, contents)]
    if are_the_same(*items):
        return
    collection.clear()
    if type(collection) in (dict, set):
        collection.update(contents)
    else:
        collection.extend(contents)
