"""The program inside the sandbox. It is imported once, as the sandbox is built, and then frozen."""

import importlib
import json
import os
import pkgutil
import random
import site
import sys
import time
from contextlib import suppress
from types import ModuleType, SimpleNamespace
from typing import Any

import wit_world  # The build writes this module, from world.wit.

# These do something as they are imported, or are of no use to a program.
LEFT_OUT = {"__main__", "antigravity", "this", "idlelib", "turtledemo", "test", "ensurepip"}
DEEPEST = 500  # With more calls than this, a `__str__` that calls itself would end the sandbox.
REAL_SLEEP = time.sleep


def import_with_submodules(name: str) -> None:
    if LEFT_OUT.intersection(name.split(".")):
        return
    with suppress(Exception):  # Some need a screen, threads or another system.
        module = importlib.import_module(name)
        for submodule in pkgutil.iter_modules(getattr(module, "__path__", [])):
            import_with_submodules(f"{name}.{submodule.name}")


# The library's files are not kept, so a module exists later only if it is imported now.
for name in sorted(sys.stdlib_module_names):
    import_with_submodules(name)

# Our own files are not kept either. The build writes this module, which imports all that jobs need.
importlib.import_module("preparation")
# A student may have an app.py, so our modules give up their names.
FROZEN = {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == "app"}


def send(message: object) -> None:
    wit_world.send(json.dumps(message))


def system(command: object) -> int:
    """Do nothing. A program mostly calls this only to clear the screen."""
    return 0


def sleep(*arguments: Any) -> None:
    if len(arguments) == 1 and isinstance(arguments[0], int | float) and 0 <= arguments[0] < 1e9:
        wit_world.sleep(float(arguments[0]))
    else:
        REAL_SLEEP(*arguments)  # It raises Python's own error.


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def run(self, job_text: str) -> None:
        """Call a function of ours, as `function(argument, worker)`."""
        job = json.loads(job_text)
        os.environ.clear()
        with suppress(OSError):  # A job may have no folder.
            os.chdir("/work")
        sys.path.clear()
        sys.dont_write_bytecode = True
        site.setquit()  # This makes exit() and quit().
        sys.setrecursionlimit(DEEPEST)
        random.seed()  # The build froze its state. This takes a new one from the job's seed.

        # The worker makes up the time of day. The other clocks must follow that too.
        time.monotonic = time.perf_counter = time.process_time = time.time
        time.monotonic_ns = time.perf_counter_ns = time.process_time_ns = time.time_ns
        time.sleep, os.system = sleep, system

        name, _, function = job["function"].rpartition(".")
        module = FROZEN.get(name) or sys.modules.setdefault(name, ModuleType(name))
        module.__file__ = f"/{name}.py"
        exec(job["source"], vars(module))
        worker = SimpleNamespace(send=send, share_left=wit_world.share_left)
        getattr(module, function)(job["argument"], worker)
