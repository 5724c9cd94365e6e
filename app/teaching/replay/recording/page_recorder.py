"""Record a program in the page, where its typed lines are known before it starts."""

import sys
import traceback
from collections import deque
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from app.teaching.replay.recording.record import Recording
from app.teaching.replay.recording.recorder import Recorder

PROGRAM = str(Path("/program.py"))  # Windows must spell it as the recorder will.
ANSWERS_RECORDED = 12
SHARE_TO_RECORD = 0.4  # Of a run's work. The rest is the program's, whatever recording costs.
FOR_EARLIER_TURNS = 0.7  # Of the recording's budget. The rest is kept for the last answer.
EVENTS_BETWEEN_LOOKS = 16

ENDLESS = "The program was stopped. It may have an endless loop, or too much to do for the page."
LATE_START = f"The steps cover only the last {ANSWERS_RECORDED} answers."
JUMP = "The game is too long to record, so the steps jump to the last answer."
NEVER_STARTED = "The program ended before it had used its typed lines. Press Edit, and then Run."


class PageRecorder(Recorder):
    """A program that outlasts its recording runs on unwatched, and may never end.

    So `keep` is given what has been recorded by then. `deliver` is given the recording of a program
    that asks for one line more, and never returns, so that no `except` can keep the program going.
    """

    most_lines = 5000
    most_stored = 400_000

    def __init__(
        self,
        text: str,
        typed: list[str],
        deliver: Callable[[Recording], NoReturn],
        keep: Callable[[Recording], None] = lambda _: None,
        share_left: Callable[[], float] = lambda: 1,
    ) -> None:
        super().__init__(Path(PROGRAM), text)
        self.recording.output.most_characters = 50_000
        self.typed, self.deliver, self.keep = deque(typed), deliver, keep
        self.share_left, self.events = share_left, 0
        self.share_spent, self.share_when_last_seen = 0.0, 1.0
        # While it is paused, it goes on at the prompt at which so many answers are left.
        self.resumes_at = ANSWERS_RECORDED if len(typed) > ANSWERS_RECORDED else None

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if self.resumes_at:
            sys.settrace(None)
            return None
        # One line may make a great many calls into the library, and each of them comes here.
        if self.calls and self.is_full():
            self.record(self.look())
            self.let_it_run_on()
            return None
        return super().on_call(frame, event, argument)

    def is_full(self) -> bool:
        self.events += 1
        if self.events % EVENTS_BETWEEN_LOOKS:
            return False
        left = self.share_left()
        self.share_spent += self.share_when_last_seen - left
        self.share_when_last_seen = left
        used = max(self.share_used(), self.share_spent / SHARE_TO_RECORD)
        return used > (FOR_EARLIER_TURNS if self.typed else 1)

    def let_it_run_on(self) -> None:
        so_far = self.recording.copy()
        so_far.notice = ENDLESS
        if self.typed:
            self.resumes_at = 1
            sys.settrace(None)
        else:
            super().let_it_run_on()
        self.settle(so_far)
        self.keep(so_far)

    def answer(self, prompt: object = "") -> str:
        """Stand in for `input`. When the typed lines run out, the replay ends at the prompt."""
        recording, output = self.recording, self.recording.output
        if output.is_muted:
            raise EOFError
        output.write(str(prompt))
        if not self.typed:
            sys.settrace(None)
            if recording.notice:
                self.take_up_the_calls()
            self.record(self.look())
            recording.asks = True
            self.finish()
            self.deliver(recording)
        if not recording.steps:
            output.keep_only_the_end()
        if len(self.typed) == self.resumes_at:
            self.resume()
        output.write_typed(self.typed[0])
        return self.typed.popleft()

    def resume(self) -> None:
        self.recording.part = JUMP if self.recording.steps else LATE_START
        self.resumes_at, self.share_when_last_seen = None, self.share_left()
        self.take_up_the_calls()
        self.record(self.look())
        for call in self.calls:
            call.frame.f_trace = self.on_event
        sys.settrace(self.on_call)

    def take_up_the_calls(self) -> None:
        """Find the calls that are running, some of which began while nothing was recorded."""
        self.recording.gaps.append(len(self.recording.steps))
        self.calls.clear()
        self.finder.being_made.clear()
        for frame, number in reversed(list(traceback.walk_stack(sys._getframe()))):
            if frame.f_code.co_filename == PROGRAM and super().on_call(frame, "call", None):
                call = self.calls[-1]
                call.number, call.is_pending, call.has_called = number, True, True

    def finish(self) -> None:
        recording = self.recording
        if self.resumes_at:
            recording.notice = NEVER_STARTED
            recording.steps.append(recording.step_with_nothing(line=1))
            self.calls.clear()
        super().finish()
