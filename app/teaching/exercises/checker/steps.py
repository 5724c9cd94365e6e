"""Compile a student's file so that it counts its own steps, and can be stopped."""

import ast
import re
from functools import cache
from pathlib import Path
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def with_steps(path: str) -> CodeType:
    """Return a file's code, with a call of the guard's `step` in each function and each loop."""
    tree = ast.parse(Path(path).read_bytes(), path)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, step_at(node.iter))
        elif isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(step_at(node)))
        elif isinstance(node, FUNCTIONS):
            after_the_docstring = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(after_the_docstring, ast.Expr(step_at(node, hint_for(node))))
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def step_at(node: ast.AST, hint: str = "") -> ast.Call:
    call = ast.Call(ast.Name("__step__", ast.Load()), [ast.Constant(hint)], [])
    return ast.copy_location(call, node)


def hint_for(function: ast.AST) -> str:
    """Name a well-known slip in a function. It is shown only if a check that ran it fails."""
    called = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
    for node in ast.walk(function):
        if isinstance(node, ast.Attribute) and node.attr == "pop" and node not in called:
            return (
                f"On line {node.lineno}, .pop has no brackets, so it is not called. Write .pop()."
            )
        if isinstance(node, ast.Assign) and re.match(
            r"(random\.)?shuffle\(", ast.unparse(node.value)
        ):
            return (
                f"On line {node.lineno}, random.shuffle changes the list in place and returns "
                "None. Call it without the =."
            )
    return ""
