"""The files that an instructor hands out for an exercise."""

import ast
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
STATEMENTS = FOLDER / "statements"
EXERCISES = {
    "console": "Card, Deck and Hand classes, and a program that deals five cards",
    "page": "Card, Deck and Player classes that draw a deal as a web page",
    "strict": "A Card that raises an error for any rank or suit that is wrong",
}

OPENING = '''"""Check your work: python check.py

With pytest, the same checks run as: pytest check.py
You do not need to read or change this file.
"""
'''
# The files of checker/, each after those that it imports.
PARTS = "failures keyboard guard steps choosing loading objects slips hints checks".split()
ENDING = """
checks.starters = {starters!r}
run_for_marking = checks.run_for_marking


def pytest_generate_tests(metafunc):
    metafunc.parametrize("check", checks.all, ids=[check.name for check in checks.all])


def test(check):
    checks.for_pytest(check)


if __name__ == "__main__":
    sys.exit(checks.main())
"""


@cache
def check_program(exercise: str) -> str:
    """Join the files of checker/ that an exercise needs into one, which needs nothing of ours."""
    decks = [] if exercise == "strict" else ["fairness", "decks"]
    imports, bodies = [], []
    for name in [*PARTS, *decks, exercise]:
        source = (FOLDER / f"checker/{name}.py").read_text(encoding="utf-8")
        statements = [
            statement
            for statement in ast.parse(source).body
            if isinstance(statement, ast.Import | ast.ImportFrom)
        ]
        imports += [
            line for line in map(ast.unparse, statements) if not line.startswith("from app")
        ]
        bodies.append("\n".join(source.split("\n")[statements[-1].end_lineno :]).strip() + "\n\n")
    ending = ENDING.format(starters=starters_of(exercise))
    return "\n".join([OPENING, *sorted(set(imports)), "", *bodies]) + ending.lstrip("\n")


def starters_of(exercise: str) -> dict[str, str]:
    """Return the text of each file that is handed out unfinished."""
    starters = {}
    for name in ("cards.py", "main.py"):
        starter, solution = (
            STATEMENTS / exercise / kind / name for kind in ("starter", "solution")
        )
        if starter.read_bytes() != solution.read_bytes():
            starters[name] = starter.read_text(encoding="utf-8")
    return starters


def files_of(exercise: str, with_solution: bool) -> dict[str, str]:
    """Return the text of each file, by its name."""
    folder = STATEMENTS / exercise
    code = folder / ("solution" if with_solution else "starter")
    paths = [folder / "README.md", code / "cards.py", code / "main.py"]
    files = {path.name: path.read_text(encoding="utf-8") for path in paths}
    return files | {"check.py": check_program(exercise)}
