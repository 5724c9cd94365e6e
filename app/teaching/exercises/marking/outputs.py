"""The files that `cardtable mark` is asked to write, and why it may refuse to."""

from dataclasses import dataclass
from pathlib import Path

from app.common.saving import is_hers, keep_a_copy, write_whole
from app.teaching.exercises.marking.entries import is_clutter
from app.teaching.exercises.marking.feedback import MARK_OF_FEEDBACK, folder_for_earlier, is_a_zip
from app.teaching.exercises.marking.gradebook import path_of_the_copy
from app.teaching.exercises.marking.marks_csv import MARK_OF_A_CSV

NOT_A_CSV = (".py", ".zip", ".xlsx", ".xls", ".ods")


@dataclass
class Outputs:
    csv: Path | None
    feedback: Path | None
    gradebook: Path | None  # This is her export, which is only read.

    def paths(self) -> list[Path]:
        """Return all that is ours or hers, and so is no student's work even if it lies among it."""
        paths = [path for path in (self.csv, self.feedback, self.gradebook) if path]
        if self.feedback:
            paths.append(folder_for_earlier(self.feedback))
        if self.gradebook:
            paths.append(path_of_the_copy(self.gradebook))
        return [path.resolve() for path in paths]

    def why_not_write(self, download: Path) -> str | None:
        csv, feedback = self.csv, self.feedback
        if csv and (csv.suffix.lower() in NOT_A_CSV or self.paths().count(csv.resolve()) > 1):
            return f"{csv} cannot take the marks. Give --csv a name of its own, such as marks.csv."
        if csv and is_hers(csv, MARK_OF_A_CSV):
            return (
                f"{csv} was left alone, since it does not start with our columns submission, "
                "passed and of. Give --csv a new name."
            )
        if (
            feedback
            and not is_a_zip(feedback)
            and (feedback.is_file() or may_hold_work(feedback, download))
        ):
            return f"{feedback} cannot take the feedback. Give --feedback a folder of its own."
        for path in (csv, feedback):
            if path and not path.parent.is_dir() and path.parent != feedback:
                return f"There is no folder {path.parent} in which to put {path.name}."
        return None

    def write(self, path: Path, content: bytes) -> Path | None:
        """Write a file. If that changes an earlier one, return where the earlier one is kept."""
        path.parent.mkdir(exist_ok=True)
        folder = path.parent
        if self.feedback and self.feedback in (path, path.parent):
            folder = folder_for_earlier(self.feedback)
        copy = keep_a_copy(path, content, folder)
        write_whole(path, content)
        return copy


def may_hold_work(feedback: Path, download: Path) -> bool:
    """The folder for feedback is never marked, so it must not be a student's."""
    if not (feedback.is_dir() and feedback.resolve().is_relative_to(download.resolve())):
        return False
    ours = MARK_OF_FEEDBACK + b"|" + MARK_OF_A_CSV
    return any(is_hers(path, ours) for path in feedback.iterdir() if not is_clutter(path.name))
