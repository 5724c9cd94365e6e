"""The files that an instructor hands out for an exercise."""

import ast
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
EXERCISES = {
    "console": "Card, Deck and Hand classes, and a program that deals five cards",
    "page": "Card, Deck and Player classes that draw a deal as a web page",
    "strict": "A Card that raises an error for any rank or suit that is wrong",
}

OPENING = '''"""Check your classes: python check.py

With pytest, the same checks run as: pytest check.py
You do not need to read or change this file.
"""
'''
ENDING = """
def pytest_generate_tests(metafunc):
    metafunc.parametrize("check", checks.all, ids=[check.name for check in checks.all])


def test(check):
    checks.for_pytest(check)


if __name__ == "__main__":
    sys.exit(checks.main())
"""


def check_program(exercise: str) -> str:
    """Join the files of checker/ that an exercise needs into one, which needs nothing of ours."""
    decks = [] if exercise == "strict" else ["decks"]
    imports, bodies = [], []
    for name in ["guard", "loading", "running", *decks, exercise]:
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
    return "\n".join([OPENING, *sorted(set(imports)), "", *bodies]) + ENDING.lstrip("\n")


def files_of(exercise: str, with_solution: bool) -> dict[str, str]:
    """Return the text of each file, by its name."""
    folder = FOLDER / exercise
    code = folder / ("solution" if with_solution else "starter")
    paths = [folder / "README.md", code / "cards.py", code / "main.py"]
    files = {path.name: path.read_text(encoding="utf-8") for path in paths}
    return files | {"check.py": check_program(exercise)}
