"""Run the project's checks: all of them, or the steps named."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from build_runtime import has_npm, install_npm_packages, prepared_archives, succeeds
from kernels import prepare_kernels

ROOT = Path(__file__).resolve().parents[1]
PYTEST = "pytest -q -rfEs --numprocesses=auto --maxprocesses=4"
STEPS = {
    "lint": ["ruff check .", "ruff format --check .", "npm run lint"],
    "types": ["mypy", "npm run types"],
    "library": [f"{PYTEST} --dist=loadfile --ignore=tests/site"],
    # The site's tests use the stored outputs that this step confirms.
    "notebooks": [
        f"{PYTEST} --dist=loadfile --nbval --nbval-current-env"
        " --nbval-sanitize-with=tools/nbval.cfg notebooks"
    ],
    "site": [f"{PYTEST} tests/site"],
}


def passes(command: str) -> bool:
    if command.startswith("npm"):
        print(f"\n$ {command}" + ("" if has_npm() else "\nSkipped: there is no npm."), flush=True)
        return not has_npm() or succeeds(*command.split())
    print(f"\n$ python -m {command}", flush=True)
    return subprocess.run([sys.executable, "-m", *command.split()], cwd=ROOT).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(STEPS))
    steps = parser.parse_args().steps or list(STEPS)
    if unknown := [step for step in steps if step not in STEPS]:
        parser.error(f"there is no step {unknown[0]!r}; choose from {', '.join(STEPS)}")
    prepare_kernels()
    if {"lint", "types", "site"} & set(steps) and has_npm():
        install_npm_packages()
        if "site" in steps:
            prepared_archives()  # now, or the tests' parallel builds would each make them
    summary, failed = [], False
    for step in steps:
        start = time.perf_counter()
        results = [passes(command) for command in STEPS[step]]
        passed = all(results)
        failed |= not passed
        seconds = time.perf_counter() - start
        summary.append(f"{step:10} {'passed' if passed else 'FAILED'} {seconds:5.0f} s")
    print("", *summary, sep="\n")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
