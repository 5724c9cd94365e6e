"""Find a student's classes, in whichever files they are, without running the main program."""

import ast
import importlib
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from itertools import takewhile
from pathlib import Path
from types import ModuleType

from app.exercises.checker.guard import Failure, Stopped, guard, in_words

NOT_THE_STUDENTS = {"__MACOSX", "__pycache__", "site-packages", "venv", "check.py"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
ENDS_OR_WAITS = {"input", "exit", "quit", "run", "open", "seed"}


def python_files(folder: Path) -> list[Path]:
    """Return the student's files, with cards.py first and then the longest."""
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() == ".py" and path.is_file()
        if not any(
            part in NOT_THE_STUDENTS or part[0] == "." for part in path.relative_to(folder).parts
        )
    ]
    return sorted(files, key=lambda path: (path != folder / "cards.py", -path.stat().st_size))


def classes_in(tree: ast.AST) -> set[str]:
    return {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def definition_of(name: str, tree: ast.AST) -> ast.ClassDef | None:
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    return next((node for node in nodes if node.name == name), None)


def is_an_outline(definition: ast.ClassDef) -> bool:
    """Tell whether a class is still the starter's, with nothing in its methods but docstrings."""
    work = (ast.Assign, ast.AnnAssign, ast.Return, ast.Call)
    return not any(isinstance(node, work) for node in ast.walk(definition))


def seeding_line(tree: ast.Module) -> int | None:
    """Return the line of a `random.seed(42)` that runs before the classes, if there is one."""
    for statement in takewhile(lambda one: not classes_in(one), tree.body):
        if re.fullmatch(r"(random\.)?seed\(\d+\)", ast.unparse(statement)):
            return statement.lineno
    return None


def is_main_program(statement: ast.stmt, own_names: set[str]) -> bool:
    """Tell whether a statement that follows the classes puts them to use."""
    if isinstance(statement, DEFINITIONS):
        return False
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    names = {getattr(call, "id", None) or getattr(call, "attr", "") for call in calls}
    return isinstance(statement, ast.While) or bool(names & (own_names | ENDS_OR_WAITS))


class ClassLoader(SourceFileLoader):
    """Runs a file up to its last class, and after that only what the classes may need."""

    def exec_module(self, module: ModuleType) -> None:
        def run(statements: list[ast.stmt]) -> None:
            exec(compile(ast.Module(statements, []), self.path, "exec"), vars(module))

        body = ast.parse(self.get_data(self.path), self.path).body
        ends = [index + 1 for index, statement in enumerate(body) if classes_in(statement)]
        end = ends[-1] if ends else len(body)
        run(body[:end])
        own_names = {statement.name for statement in body if isinstance(statement, DEFINITIONS)}
        own_names |= {name for name, value in vars(module).items() if isinstance(value, type)}
        for statement in body[end:]:
            if not is_main_program(statement, own_names):
                with suppress(Exception, SystemExit, Stopped):
                    run([statement])


class ClassFinder(MetaPathFinder):
    """Gives that loader to each of the student's files that another one imports."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin not in guard.files:
            return None
        spec.loader = ClassLoader(name, spec.origin)
        return spec


class Submission:
    """One student's classes. Each that is wanted is in `classes`, or has a Failure in `missing`."""

    def __init__(self, folder: Path, wanted: list[str]) -> None:
        self.classes: dict[str, type] = {}
        self.missing: dict[str, Failure] = {}
        self.places: dict[str, str] = {}  # Where each class begins.
        self.seeded_at = ""
        self.modules: dict[Path, tuple[dict[str, object], Failure | None]] = {}
        files = python_files(folder)
        guard.files = {str(path): path.relative_to(folder).as_posix() for path in files}
        sys.path[:0] = dict.fromkeys(map(str, [folder, *(path.parent for path in files)]))
        sys.meta_path.insert(0, ClassFinder())
        for name in wanted:
            self.find(name, files)
        if not files:
            others = ", ".join(sorted(path.name for path in folder.iterdir())) or "nothing"
            self.missing[wanted[0]].got = f"no Python file, but only {others}"

    def find(self, name: str, files: list[Path]) -> None:
        problem, candidates = None, []
        for path in files:
            try:
                tree = ast.parse(path.read_bytes(), str(path))
            except (SyntaxError, ValueError) as error:
                problem = problem or cannot_load(path, error)
                continue
            if definition := definition_of(name, tree):
                candidates.append((path, tree, definition))
        if candidates:
            path, tree, definition = min(candidates, key=lambda one: is_an_outline(one[2]))
            variables, failure = self.load(path)
            problem, found = failure or problem, variables.get(name)
            if isinstance(found, type):
                self.classes[name] = found
                self.places[name] = f"{guard.files[str(path)]}, line {definition.lineno}"
                if line := seeding_line(tree):
                    self.seeded_at = f"{guard.files[str(path)]}, line {line}"
                return
        missing = Failure(f"looking for {name}", f"class {name}", f"no class called {name}")
        self.missing[name] = problem or missing

    def load(self, path: Path) -> tuple[dict[str, object], Failure | None]:
        """Run a file once. Return its variables, and what stopped it, if anything did."""
        for module in list(sys.modules.values()):
            if getattr(module, "__dict__", {}).get("__file__") == str(path):
                return self.modules.get(path, (vars(module), None))
        if path not in self.modules:
            name = path.stem
            if path.with_name("__init__.py").exists():  # It may use relative imports.
                name = f"{path.parent.name}.{name}"
                sys.path.append(str(path.parent.parent))
            loader = ClassLoader(name, str(path))
            spec = spec_from_file_location(name, path, loader=loader)
            assert spec
            module, failure = module_from_spec(spec), None
            sys.modules.setdefault(name, module)
            importlib.invalidate_caches()
            guard.start_a_call()
            try:
                loader.exec_module(module)
            except (Exception, SystemExit, Stopped) as error:
                failure = cannot_load(path, error)
            self.modules[path] = (vars(module), failure)
        return self.modules[path]


def cannot_load(path: Path, error: BaseException) -> Failure:
    tried = f"loading {guard.files[str(path)]}"
    return Failure(tried, "no error", in_words(error), guard.place_of(error))
