"""The process that holds a sandbox. It does one job, and prints each message as a line of JSON."""

import json
import os
import random
import sys
import threading
import time
from pathlib import Path
from typing import Any

# Only a build needs this. But on Windows, it hangs if it is imported while main() waits for input.
import componentize_py
from wasmtime import Config, Engine, Store, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker, Record

MEMORY = 256 * 1024 * 1024
STACK = 2 * 1024 * 1024  # The most that wasmtime allows.
MOST_SENT = 8 * 1024 * 1024  # Characters, in all the messages of a run.
ONE_AT_A_TIME = threading.Lock()
FUEL_FOR_THE_CLOCK = 300_000
YEAR = 365 * 24 * 3600


def new_engine() -> Engine:
    config = Config()
    config.consume_fuel = True
    config.max_wasm_stack = STACK
    config.memory_reservation = MEMORY  # The default is 4 GB, which a cap on memory may not allow.
    return Engine(config)


class Clock:
    """It starts at some moment of 2026, and goes on a millisecond each time that it is read."""

    def __init__(self, dice: random.Random, store: Store) -> None:
        self.store = store
        self.milliseconds = 1000 * (56 * YEAR + YEAR // 12 + dice.randrange(YEAR // 2))

    def move_on(self, seconds: float) -> None:
        self.milliseconds += round(1000 * seconds)
        self.store.set_fuel(max(self.store.get_fuel() - FUEL_FOR_THE_CLOCK, 0))  # It is work too.

    def read(self) -> int:
        now = self.milliseconds
        self.move_on(0.001)
        return now


def add_seeded_world(linker: Linker, store: Store, imports: list[str], seed: str) -> None:
    """Replace the sandbox's random bytes and its time of day with ones that follow from a seed."""
    dice = random.Random(seed)
    clock = Clock(dice, store)

    def as_time(milliseconds: int) -> Any:
        moment: Any = Record()
        moment.seconds, moment.nanoseconds = milliseconds // 1000, milliseconds % 1000 * 10**6
        return moment

    linker.allow_shadowing = True
    with linker.root() as root:
        root.add_func("sleep", lambda _, seconds: clock.move_on(seconds))
        for name in imports:
            if name.startswith("wasi:random/random@"):
                with root.add_instance(name) as interface:
                    interface.add_func("get-random-bytes", lambda _, size: dice.randbytes(size))
                    interface.add_func("get-random-u64", lambda _: dice.getrandbits(64))
            if name.startswith("wasi:clocks/wall-clock@"):
                with root.add_instance(name) as interface:
                    interface.add_func("now", lambda _: as_time(clock.read()))
                    interface.add_func("resolution", lambda _: as_time(1))


def run(job: dict[str, Any]) -> None:
    """Run a job. The last line that is printed says how it ended."""
    engine = new_engine()
    component = Component.deserialize_file(engine, job["built"])

    # This is all that the code is given: no variables, no console, no network, and one folder.
    wasi = WasiConfig()
    if job["folder"]:
        wasi.preopen_dir(job["folder"], "/work", fs_mutable=False)
    store = Store(engine)
    store.set_wasi(wasi)
    store.set_limits(memory_size=MEMORY)
    store.set_fuel(job["fuel"])
    room = MOST_SENT

    def send(_: object, message: str) -> None:
        nonlocal room
        room -= len(message)
        if room < 0:
            end("crash")
        report("message", message)
        if not job["cpu_seconds"]:
            store.set_fuel(job["fuel"])

    def share_left(_: object) -> float:
        return float(store.get_fuel() / job["fuel"])

    if job["cpu_seconds"]:
        threading.Thread(target=end_after, args=[job["cpu_seconds"]]).start()
    linker = Linker(engine)
    linker.add_wasip2()
    add_seeded_world(linker, store, list(component.type.imports(engine)), job["seed"])
    with linker.root() as root:
        root.add_func("send", send)
        root.add_func("share-left", share_left)
    function = linker.instantiate(store, component).get_func(store, "run")
    assert function
    try:
        function(store, json.dumps({key: job[key] for key in ("function", "source", "argument")}))
    except WasmtimeError:
        end("fuel" if store.get_fuel() == 0 else "crash")
    end("done")


def end_after(cpu_seconds: float) -> None:
    while time.process_time() < cpu_seconds:
        time.sleep(0.05)
    end("fuel")


def report(what: str, text: str) -> None:
    with ONE_AT_A_TIME:
        print(json.dumps({what: text}), flush=True)


def end(ending: str) -> None:
    report("ending", ending)
    os._exit(0)


def build(job: dict[str, Any]) -> None:
    """Make the sandbox from the sources in the current folder, and compile it for this computer."""
    sys.argv = "componentize-py -q -d world.wit -w sandbox componentize inside -o all.wasm".split()
    componentize_py.script()
    Path(job["built"]).write_bytes(Component.from_file(new_engine(), "all.wasm").serialize())
    end("done")


def give_up(failure: threading.ExceptHookArgs) -> None:
    reason = str(failure.exc_value).strip().splitlines() or [failure.exc_type.__name__]
    report("error", reason[0])
    os._exit(1)


def main() -> None:
    job = json.loads(sys.stdin.readline())
    threading.excepthook = give_up
    threading.stack_size(4 * STACK)  # Some systems give a thread less than the sandbox may use.
    threading.Thread(target=build if job["task"] == "build" else run, args=[job]).start()
    # The input ends if the process that started this one dies, and then nobody wants the result.
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(1)


if __name__ == "__main__":
    main()
