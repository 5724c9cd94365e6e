"""What the subcommands share in reading their options."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

from app.address.kinds import Parameter
from app.address.refusal import Refusal

# Each subcommand adds itself to this, and sets `run` to a function that returns its exit status.
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def argument(parameter: Parameter) -> Callable[[str], object]:
    """Read an option as an address's parameter is read, and refuse it in the same words."""

    def convert(text: str) -> object:
        try:
            return parameter.read([text])
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return convert
