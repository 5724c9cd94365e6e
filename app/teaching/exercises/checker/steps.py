"""Compile a student's file so that it counts its steps, and outlasts an unused import."""

import ast
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

from app.teaching.exercises.checker.guard import STANDARD

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def with_steps(path: str) -> CodeType:
    """Return a file's code, with a call of the guard's `step` in each function and each loop."""
    tree = OptionalImports().visit(ast.parse(Path(path).read_bytes(), path))
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, step_at(node.iter))
        elif isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(step_at(node)))
        elif isinstance(node, FUNCTIONS):
            after_the_docstring = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(after_the_docstring, ast.Expr(step_at(node)))
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def step_at(node: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name("__step__", ast.Load()), [], []), node)


class OptionalImports(ast.NodeTransformer):
    """Lets a file go on when a part of the standard library is lacking, as `turtle` may be."""

    def visit(self, node: ast.AST) -> Any:
        """Skip expressions, which have no imports, and may be nested very deeply."""
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """Leave alone an import for whose failure the student has made a plan."""
        catches = " ".join(ast.unparse(one.type) if one.type else "" for one in node.handlers)
        is_planned = "ImportError" in catches or "ModuleNotFoundError" in catches
        has_only_imports = all(isinstance(one, ast.Import | ast.ImportFrom) for one in node.body)
        return node if is_planned or has_only_imports else self.generic_visit(node)

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [optional(ast.Import([alias]), alias.name, alias) for alias in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if node.level or node.module in (None, "__future__"):
            return [node]
        return [
            optional(ast.ImportFrom(node.module, [alias], 0), str(node.module), alias)
            for alias in node.names
        ]


def optional(statement: ast.stmt, module: str, alias: ast.alias) -> ast.stmt:
    """Return an import of one name. One from the standard library gets a `try` around it."""
    if module.partition(".")[0] in STANDARD:
        name = alias.asname or alias.name.partition(".")[0]
        going_on = f"__go_on_without__({module!r}, {name!r})"
        code = f"try: {ast.unparse(statement)}\nexcept ImportError: {going_on}"
        statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, alias)
    return statement
