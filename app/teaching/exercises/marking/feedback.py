"""Each student's feedback as a text file, in a folder or in a zip for the course site."""

import io
import re
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from app.common.saving import is_hers
from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.marking import sites
from app.teaching.exercises.marking.downloads import Download, Work
from app.teaching.exercises.marking.marks import Mark
from app.teaching.exercises.marking.plain_text import one_line
from app.teaching.exercises.marking.unpacking import OF_A_BAD_ZIP, file_name

# How feedback is known again, even after the teacher has added to it.
MARK_OF_FEEDBACK = rb"(?m)^(Score: |Not marked: )"


def is_a_zip(feedback: Path) -> bool:
    return feedback.suffix.lower() == ".zip"


def folder_for_earlier(feedback: Path) -> Path:
    """Return where feedback is kept once it is replaced. It is beside what she will send."""
    feedback = feedback if feedback.stem.strip(".") else feedback.resolve()  # It may be just '.'.
    name = feedback.stem if is_a_zip(feedback) else feedback.name
    return feedback.parent / f"{name}.earlier"


def plain_names(works: list[Work]) -> list[str]:
    names: dict[str, str] = {}  # By their lower case, which is all that some disks can tell apart.
    for work in works:
        stem = work.name[:50] if work.id in ("", work.name) else f"{work.name[:50]} {work.id}"
        stem = file_name(one_line(stem)).lstrip(".-") or "_"
        name, copy = f"{stem}.txt", 1
        while name.casefold() in names:
            copy += 1
            name = f"{stem} ({copy}).txt"
        names[name.casefold()] = name
    return list(names.values())


def name_for_the_site(site: str, work: Work) -> str:
    """Return the name by which a site's upload finds the student, or '' if there is none."""
    if site in (sites.CANVAS, sites.ANONYMOUS_CANVAS) and work.upload:
        return f"{work.name}_{work.id}_{work.upload}_feedback.txt"
    if site == sites.MOODLE and work.id:
        return f"{work.name}_{work.id}_assignsubmission_file/feedback.txt"
    return ""


def her_file_in_the_way(feedback: Path, works: list[Work]) -> Path | None:
    """Return a file that the feedback would replace, although it is not feedback of ours."""
    if is_a_zip(feedback):
        return feedback if feedback.exists() and not is_our_zip(feedback) else None
    paths = [feedback / name for name in plain_names(works)]
    return next((path for path in paths if is_hers(path, MARK_OF_FEEDBACK)), None)


def is_our_zip(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return all(
                name.endswith(".txt") and re.search(MARK_OF_FEEDBACK, archive.read(name))
                for name in archive.namelist()
            )
    except (*OF_A_BAD_ZIP, OSError):
        return False


def feedback_files(
    feedback: Path, download: Download, checks: Checks, marks: list[Mark | None]
) -> dict[Path, bytes]:
    """Return what to write. A student whose marking was stopped gets no new feedback."""
    named = zip(plain_names(download.works), marks, strict=True)
    finished = {name: mark for name, mark in named if mark}
    if not is_a_zip(feedback):
        return {feedback / name: text_for(checks, mark) for name, mark in finished.items()}
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, mark in finished.items():
            # It has no date of its own, so the same feedback makes the same zip.
            member = ZipInfo(name_for_the_site(download.site, mark.work) or name)
            member.external_attr = 0o644 << 16  # Anyone may read it, once it is unpacked.
            archive.writestr(member, text_for(checks, mark))
    return {feedback: content.getvalue()}


def text_for(checks: Checks, mark: Mark) -> bytes:
    lines = [mark.work.name]
    if mark.results:
        lines.append(f"Score: {sum(mark.scores(checks))} of {len(checks.marked())}")
    if mark.note:
        lines.append(mark.note)
    if mark.results:
        lines += ["", *checks.report(mark.results).splitlines()]
    return "".join(f"{one_line(line)}\n" for line in lines).encode()
