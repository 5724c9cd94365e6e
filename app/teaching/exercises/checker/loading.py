"""Import a student's files as Python would, afresh each time, and run the main program."""

import inspect
import random
import re
import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

from app.teaching.exercises.checker.choosing import ChosenFiles, classes_in
from app.teaching.exercises.checker.failures import Failure
from app.teaching.exercises.checker.guard import ERRORS, attempt, expect, guard
from app.teaching.exercises.checker.steps import with_steps

STEPS_TO_IMPORT = 20_000  # This is ample for the classes. A main program below them may be cut off.
MISSPELT_INIT = re.compile(r"(?:^|_[A-Z]\w*?(?=__))(_*(?:init|int|innit|inti)_*)$")


class StudentsLoader(SourceFileLoader):
    """Imports one of the student's files, with its steps counted."""

    # While this is a list, a file that stops keeps what it has defined, and the reason goes here.
    problems: list[Failure] | None = None

    def get_code(self, name: str) -> CodeType:
        return with_steps(self.path)

    def exec_module(self, module: ModuleType) -> None:
        if self.problems is None:
            return super().exec_module(module)
        try:
            guard.start_a_call(STEPS_TO_IMPORT)
            super().exec_module(module)
        except ERRORS as error:
            file = guard.files.get(self.path)
            failure = guard.failure_of(f"loading {file}", error)
            failure.place = failure.place or failure.error_place
            if isinstance(error, SyntaxError):
                failure.cause = f"{file} cannot be parsed. Python says {failure.got}"
            else:
                failure.cause = f"{file} stops before its classes are made, with {failure.got}"
            self.problems.append(failure)
        guard.start_a_call(STEPS_TO_IMPORT)
        return None


class Submission:
    """One student's work. After `load`, each class is in `classes`, or else in `missing`."""

    def __init__(self, folder: Path, chosen: ChosenFiles) -> None:
        self.chosen = chosen
        self.classes: dict[str, type] = {}
        self.missing: dict[str, Failure] = {}
        self.misspellings: dict[str, Failure] = {}  # For each class that was mended to check it.
        self.borrowers: list[ModuleType] = []  # Those that have `random` only because we lent it.
        self.other_modules = set(sys.modules)
        self.folders = {parent for path in chosen.files for parent in path.parents}
        self.folders -= set(folder.parents)
        guard.files = {str(path): name for path, name in chosen.names.items()}
        homes = [path.parent for path in chosen.homes.values()]
        sys.path[:0] = dict.fromkeys(map(str, [*homes, folder]))
        sys.path_hooks.insert(0, self.finder_for)
        sys.path_importer_cache.clear()
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        """Let `import cards` find the answer, if it has become 'cards (1).py' or the like.

        It comes before an untouched starter, but not before a module of the student's own.
        """
        homes = [str(path) for path in set(self.chosen.homes.values())]
        own = [Path(self.chosen.names[path]).with_suffix("") for path in self.chosen.own_files]
        if name != "cards" or len(homes) > 1 or any("cards" in path.parts for path in own):
            return None
        return spec_from_file_location(name, homes[0], loader=StudentsLoader(name, homes[0]))

    def finder_for(self, folder: str) -> FileFinder:
        if Path(folder).resolve() not in self.folders:
            raise ImportError  # This leaves the folder to Python's own finder.
        return FileFinder(str(Path(folder).resolve()), (StudentsLoader, [".py"]))

    def modules(self) -> dict[str, ModuleType]:
        """Return the student's modules and packages that have been imported."""
        found = {}
        for name in sys.modules.keys() - self.other_modules:
            module = sys.modules[name]
            file = getattr(module, "__file__", None)
            is_a_plain_folder = file is None and hasattr(module, "__path__")
            if file in guard.files or is_a_plain_folder:
                found[name] = module
        return found

    def start_afresh(self) -> None:
        for name in self.modules():
            del sys.modules[name]
        sys.stdout = guard.screen.new_stream()

    def load(self) -> None:
        self.start_afresh()
        problems = StudentsLoader.problems = []
        variables = {path: vars(self.module_of(path)) for path in self.chosen.homes.values()}
        self.classes, self.missing = {}, {}
        for name in self.chosen.class_names:
            home = self.chosen.homes.get(name)
            if found := self.class_in(variables[home] if home else {}, name):
                self.classes[name] = found
                self.mend_constructor(name)
            elif problems:
                self.missing[name] = problems[0]
            else:
                self.missing[name] = self.absence_of(name, home)
        # A forgotten `import random` then costs only the first check of each method that needs it.
        self.borrowers = [one for one in self.modules().values() if "random" not in vars(one)]
        for module in self.borrowers:
            vars(module)["random"] = random

    def take_back_random(self) -> None:
        while self.borrowers:
            vars(self.borrowers.pop()).pop("random", None)

    def absence_of(self, name: str, home: Path | None) -> Failure:
        """Describe a class that is missing, and name any that may have been meant for it."""
        file = self.chosen.names[home] if home else ""
        others = [one for one in classes_in(home) if one not in self.classes] if home else []
        others = [one for one in others if one not in self.chosen.class_names]
        got = f"no class called {name}"
        if others:
            got += f", but a class {' and a class '.join(others[:3])}"
        return Failure(
            f"looking for {name}", f"class {name}", got, file, cause=f"{file or 'it'} has {got}"
        )

    def module_of(self, path: Path) -> ModuleType:
        for module in self.modules().values():
            if getattr(module, "__file__", None) == str(path):
                return module
        name = path.stem
        if path.with_name("__init__.py").exists():  # It may use relative imports.
            name = f"{path.parent.name}.{name}"
            sys.path.append(str(path.parent.parent))
        loader = StudentsLoader(name, str(path))
        spec = spec_from_file_location(name, path, loader=loader)
        assert spec
        module = module_from_spec(spec)
        sys.modules.setdefault(name, module)
        loader.exec_module(module)
        return module

    def class_in(self, variables: dict[str, object], name: str) -> type | None:
        if type(variables.get(name)).__name__ == name:  # As after `Deck = Deck()`.
            variables[name] = type(variables[name])
        for spelling in (name, name.lower(), f"{name}s", f"{name.lower()}s", name.upper()):
            if isinstance(found := variables.get(spelling), type):
                if spelling != name:
                    self.misspellings[name] = Failure(
                        f"looking for {name}", f"class {name}", f"class {spelling}"
                    )
                return found
        return None

    def mend_constructor(self, name: str) -> None:
        """Let a method such as `_init_` be the constructor, so that the rest can be judged."""
        found = self.classes[name]
        for attribute, method in list(vars(found).items()):
            misspelt = MISSPELT_INIT.search(attribute)
            if (
                misspelt
                and callable(method)
                and attribute != "__init__"
                and "__init__" not in vars(found)
            ):
                self.misspellings[name] = Failure(
                    f"looking at {name}", "a method __init__", f"only {misspelt[1]}"
                )
                found.__init__ = method  # type: ignore[misc]

    def stand_in_for_card(self, stand_in: type) -> None:
        """Make the other classes use a Card of ours, since the student's cannot be used."""
        broken = self.classes.get("Card")
        vars(stand_in)["__init__"].__qualname__ = "Card"  # An error then speaks of Card().
        # The other classes may use the tables and the extra methods of the student's Card.
        extras = {
            name: value
            for name, value in vars(broken or object).items()
            if (name.isupper() or isinstance(value, list | tuple | dict | FunctionType))
            and not (name.startswith("__") or hasattr(stand_in, name))
        }
        parameters = parameters_of(broken) if broken else []
        self.classes["Card"] = type("Card", (stand_in,), extras | {"parameters": parameters})
        for module in self.modules().values():
            vars(module).update(
                {
                    name: self.classes["Card"]
                    for name, value in vars(module).items()
                    if value is broken and broken
                }
            )
            vars(module).setdefault("Card", self.classes["Card"])

    def run_main_program(self) -> str:
        """Run it as `python main.py` would, and return what it printed."""
        main = self.chosen.main
        expect(main, "looking for main.py", "a main program", "none")
        assert main
        self.start_afresh()
        StudentsLoader.problems = None
        program = ModuleType("__main__")
        program.__file__ = str(main)
        usual = sys.modules.get("__main__", program), sys.argv, sys.path.copy()
        sys.modules["__main__"], sys.argv = program, [main.name]
        sys.path.insert(0, str(main.parent))
        try:
            attempt(f"python {self.chosen.names[main]}", run_to_the_end, program)
        finally:
            sys.modules["__main__"], sys.argv, sys.path[:] = usual
        return guard.screen.printed.decode(errors="replace")


def parameters_of(kind: type) -> list[str]:
    """Return the names of a constructor's parameters, in lower case."""
    return [name.lower() for name in inspect.signature(kind).parameters]


def run_to_the_end(program: ModuleType) -> None:
    try:
        exec(with_steps(str(program.__file__)), vars(program))
    except SystemExit as leaving:
        if leaving.code:
            raise
    sys.stdout.flush()
