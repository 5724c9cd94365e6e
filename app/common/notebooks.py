"""Read a Jupyter notebook as one Python program."""

import json
import re

# A line such as '%pip install x' or '!ls' is for Jupyter, and is not Python.
FOR_JUPYTER = re.compile(r"^([ \t]*)((?:%{1,2}|!)[a-zA-Z].*)", re.MULTILINE)


def code_of(notebook: bytes) -> str:
    """Return a notebook's code cells, in order. Raise a ValueError if it is no notebook."""
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        code = "\n\n".join("".join(cell["source"]).rstrip() for cell in cells)
    except (LookupError, TypeError, RecursionError, ValueError):
        raise ValueError("it is not a notebook that can be read") from None
    return FOR_JUPYTER.sub(r"\1pass  # \2", code) + "\n"
