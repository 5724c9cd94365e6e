"""Choose the files that hold a student's classes and main program. None of them is run here."""

import ast
import os
import re
from pathlib import Path

NOT_THE_STUDENTS = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv", "check.py"}
DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)


class Unclear(Exception):
    """It cannot be told which file is meant."""


def python_files(folder: Path) -> list[Path]:
    """Return the student's files, with those nearest the top first."""
    files = []
    for parent, folders, names in os.walk(folder):
        if "pyvenv.cfg" in names and Path(parent) != folder:
            folders.clear()
            continue
        folders[:] = filter(is_the_students, folders)
        files += [Path(parent, name) for name in filter(is_the_students, names)]
    files = [path for path in files if path.suffix.lower() == ".py"]
    return sorted(files, key=lambda path: (len(path.parts), path))


def is_the_students(name: str) -> bool:
    return name not in NOT_THE_STUDENTS and not name.startswith(".")


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def words_of(code: str) -> list[str]:
    """A starter to which only a comment has been added, such as a name, is still untouched."""
    return re.sub("(?m)^[ \t]*#.*", "", code).split()


def defines(path: Path, name: str) -> bool:
    """Tell whether a file has a class, even if it cannot be parsed, or spells it `cards`."""
    pattern = rf"^[ \t]*class\s+{name}s?\b|^{name} *= *\S*namedtuple"
    return bool(re.search(pattern, text_of(path), re.MULTILINE | re.IGNORECASE))


def classes_in(path: Path) -> list[str]:
    return re.findall(r"^class\s+(\w+)", text_of(path), re.MULTILINE)


def has_a_main_program(path: Path) -> bool:
    statements = ast.parse(path.read_bytes()).body if is_python(path) else []
    doing = [statement for statement in statements if not isinstance(statement, DECLARATIONS)]
    return any(isinstance(node, ast.Call) for statement in doing for node in ast.walk(statement))


class ChosenFiles:
    """The files that are checked. `notes` says wherever one was chosen among several."""

    def __init__(self, folder: Path, class_names: list[str], starters: dict[str, str]) -> None:
        self.class_names = class_names
        self.files = python_files(folder)
        self.names = {path: path.relative_to(folder).as_posix() for path in self.files}
        self.notes: list[str] = []
        untouched = [words_of(text) for text in starters.values()]
        self.own_files = [path for path in self.files if words_of(text_of(path)) not in untouched]

        self.answer = self.nearest("cards.py", self.own_files)
        self.homes = {name: home for name in class_names if (home := self.home_of(name))}
        if not self.homes:  # There may still be a starter, or a cards.py that has no class.
            # A starter says nothing of a student who has written classes under other names.
            others = [name for path in self.own_files for name in classes_in(path)]
            if not self.answer and not others:
                self.answer = self.nearest("cards.py", self.files)
            if not self.answer:
                instead = f", but there is a class {others[0]}" if others else ""
                raise Unclear(f"no file has a class {' or '.join(class_names)}{instead}")
            if self.answer not in self.own_files:
                self.notes.append(f"{self.names[self.answer]} is the untouched starter.")
            self.homes = dict.fromkeys(class_names, self.answer)
        self.note_other_homes()
        self.main = self.main_program()

    def listed(self, paths: list[Path]) -> str:
        names = [self.names[path] for path in paths]
        return ", ".join(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])

    def only_one(self, paths: list[Path], role: str) -> Path | None:
        if len(paths) > 1:
            raise Unclear(f"it is unclear which file {role}: {self.listed(paths)}")
        return paths[0] if paths else None

    def nearest(self, name: str, among: list[Path]) -> Path | None:
        """Return the file of some name that is nearest the top."""
        found = [path for path in among if path.name.lower() == name]
        top = [path for path in found if len(path.parts) == len(found[0].parts)]
        return self.only_one(top, f"is the {name} to check")

    def home_of(self, name: str) -> Path | None:
        """Return the file from which a class is to be imported.

        That is cards.py, unless the student has given the class a module of its own.
        """
        role = f"has the class {name} to check"
        candidates = [path for path in self.own_files if defines(path, name)]
        if not self.answer:
            return self.only_one(candidates, role)

        # A file that repeats a class of cards.py is a copy of the answer, and not a part of it.
        in_answer = [one for one in self.class_names if defines(self.answer, one)]
        modules = [path for path in candidates if not any(defines(path, one) for one in in_answer)]
        if not modules or not is_python(self.answer):
            return self.answer
        if self.imports_a_class(self.answer):
            # If there are several, the import says which is meant.
            return modules[0] if len(modules) == 1 else self.answer
        # A cards.py with no class and no import has nothing to do with those modules.
        return self.only_one(modules, role) if in_answer else self.answer

    def imports_a_class(self, path: Path) -> bool:
        any_class = "|".join(self.class_names)
        return bool(re.search(rf"\bimport\b.*(\b({any_class})\b|\*)", text_of(path)))

    def note_other_homes(self) -> None:
        others = [
            path
            for path in self.files
            if any(path != home and defines(path, name) for name, home in self.homes.items())
        ]
        if others:
            chosen = self.listed(list(dict.fromkeys(self.homes.values())))
            self.notes.append(f"Checked the classes of {chosen}, and not of {self.listed(others)}.")

    def main_program(self) -> Path | None:
        if main := self.nearest("main.py", self.own_files):
            others = [path for path in self.own_files if path.name.lower() == "main.py"]
        else:
            homes = list(self.homes.values())
            others = [path for path in self.own_files if has_a_main_program(path)]
            # One in a module of its own comes before a few trial lines under the classes.
            apart = [path for path in others if not any(defines(path, name) for name in self.homes)]
            beside_classes = [path for path in others if path in homes]
            main = self.only_one(apart or beside_classes, "is the main program")
        if main and len(others) > 1:
            others.remove(main)
            self.notes.append(f"Ran {self.names[main]}, and not {self.listed(others)}.")
        return main or self.nearest("main.py", self.files)


def is_python(path: Path) -> bool:
    try:
        ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        return False
    return True
