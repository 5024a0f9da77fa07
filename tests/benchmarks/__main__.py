"""Runs the named benchmarks, or all. Each compares two things within one run, and says whether it met its target."""

import importlib
import sys
from pathlib import Path


def main(names):
    known = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))
    if unknown := sorted(set(names) - set(known)):
        sys.exit(f"No benchmark is called {unknown[0]}. There are: {', '.join(known)}.")
    missed = []
    for name in names or known:
        print(f"\n== {name}", flush=True)
        if not importlib.import_module(f"tests.benchmarks.{name}").main():
            missed.append(name)
    if missed:
        sys.exit(f"\nTarget missed: {', '.join(missed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
