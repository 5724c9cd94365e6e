"""Run every benchmark, or those named: python3 run.py bench speed crowd."""

import argparse
import importlib
import os
import platform
import sys

from tools.bench.report import missed

PARTS = """fairness speed cost watching running marking keys memory crowd fuzz legibility
    browsers school""".split()

parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(PARTS))
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(sorted(unknown))}; choose from {', '.join(PARTS)}")

machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
print(f"Python {platform.python_version()} on {machine}")
for part in parts:
    print(f"\n{part}")
    importlib.import_module(f"tools.bench.{part}").run()
sys.exit(1 if missed else 0)
