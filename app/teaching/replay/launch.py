"""Run a program as `python PROGRAM.py` would, and save its replay as JSON.

`cardtable watch` starts this file in a new Python, as `launch.py REPLAY.json PROGRAM.py ARGUMENT…`.
"""

import os
import sys

ALREADY_LOADED = set(sys.modules)
sys.path[0] = os.path.realpath(f"{__file__}/../../../..")

import builtins
import json
import linecache
import signal
import subprocess
import traceback
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType, TracebackType

from app.common.notebooks import code_of
from app.teaching.replay.recording.recorder import Recorder
from app.teaching.replay.showing.data import replay_of

HERE = Path(__file__).resolve().parent
RECORDER_FOLDERS = [HERE, HERE / "reading", HERE / "recording"]
INTERRUPTED = 130  # The exit status that a shell reports after Ctrl-C.


class PatientRecorder(Recorder):
    def finish(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl-C must not lose the replay.
        super().finish()


def save(replay_file: Path, recorder: Recorder) -> None:
    try:
        replay_file.write_text(json.dumps(replay_of(recorder.recording)), encoding="ascii")
    except OSError as error:
        replay_file.unlink(missing_ok=True)
        sys.exit(f"The replay cannot be written: {error.strerror}.")
    finally:
        # The program's threads may run on, and Ctrl-C must be able to stop them.
        signal.signal(signal.SIGINT, signal.default_int_handler)


def make_way_for(program: Path) -> ModuleType:
    """Make Python look as it does when it starts a program, and return the new `__main__`."""
    folder = program.resolve().parent
    sys.path[0] = str(folder)
    # The program may have an app.py or a copy.py of its own, which ours must not hide.
    for name in set(sys.modules) - ALREADY_LOADED:
        top = name.partition(".")[0]
        if (
            top == "app"
            or (folder / f"{top}.py").exists()
            or (folder / top / "__init__.py").exists()
        ):
            del sys.modules[name]
    main = ModuleType("__main__")
    vars(main).update(__file__=str(program), __builtins__=builtins)
    sys.modules["__main__"] = main
    return main


def without_our_frames(trace: TracebackType | None) -> TracebackType | None:
    """Return a traceback from the program's first frame to its last."""
    frames = []
    while trace:
        if Path(trace.tb_frame.f_code.co_filename).resolve().parent not in RECORDER_FOLDERS:
            frames.append(trace)
        elif frames:
            break
        trace = trace.tb_next
    if not frames:
        return None
    frames[-1].tb_next = None
    return frames[0]


def launch(replay_file: Path, arguments: list[str]) -> int:
    program = Path(arguments[0]).absolute()
    if os.name == "nt":  # Only there does Python take ".." out of a program's path.
        program = Path(os.path.normpath(program))
    is_a_notebook = program.suffix.lower() == ".ipynb"
    try:
        text = (code_of if is_a_notebook else decode_source)(program.read_bytes())
        if is_a_notebook:  # A traceback must show its code, and not the JSON in its file.
            linecache.cache[str(program)] = (len(text), None, text.splitlines(True), str(program))
        code = compile(text, str(program), "exec")
    except (OSError, SyntaxError, ValueError) as error:
        if is_a_notebook:
            print(f"{arguments[0]} cannot be run: {error}", file=sys.stderr)
            return 1
        return subprocess.call([sys.executable, *arguments])  # Python says best what is wrong.

    recorder, process = PatientRecorder(program, text), os.getpid()
    recorder.recording.output.listen_to_the_console()
    sys.argv = arguments
    try:
        recorder.run(code, vars(make_way_for(program)))
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            recorder.end_on(leaving)
        raise
    except BaseException as error:
        trace = without_our_frames(error.__traceback__)
        recorder.end_on(error.with_traceback(trace))
        show = traceback.print_exception if is_a_notebook else sys.excepthook
        show(type(error), error, trace)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
    finally:
        if os.getpid() == process:  # The program may have forked.
            save(replay_file, recorder)
    return 0


if __name__ == "__main__":
    sys.exit(launch(Path(sys.argv[1]), sys.argv[2:]))
