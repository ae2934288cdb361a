"""Clean environments outside the checkout. They take minutes, and need a package index."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def pytest_ignore_collect(collection_path, config):
    """A plain `pytest` leaves these tests out: they run when their folder or file is named."""
    named = [Path(argument.partition("::")[0]).resolve() for argument in config.args]
    return None if any(path.is_relative_to(HERE) for path in named) else True


def pytest_generate_tests(metafunc):
    if "chapter" in metafunc.fixturenames:
        chapters = sorted((ROOT / "notebooks").glob("*.ipynb"))
        metafunc.parametrize("chapter", chapters, ids=lambda path: path.stem)


class Environment:
    """A new virtual environment, activated for the commands that it runs."""

    def __init__(self, folder, python):
        subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
        self.programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.folder = folder / "empty"
        self.folder.mkdir()

    def run(self, program, *arguments, cwd=None, check=True):
        # pip compiles nothing here, so Python must keep what it compiles on the first import.
        unwanted = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
        variables = {name: value for name, value in os.environ.items() if name not in unwanted}
        variables.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in tools/kernels.py
        variables["PATH"] = f"{self.programs}{os.pathsep}{variables['PATH']}"
        run = subprocess.run(
            [self.programs / program, *arguments],
            cwd=cwd or self.folder,
            env=variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        assert run.returncode == 0 or not check, run.stdout + run.stderr
        return run

    def install(self, *requirements):
        self.run("pip", "install", "--no-compile", *requirements)

    def run_alone(self, chapter, empty_folder):
        """Execute a copy of the chapter with nothing beside it, and see that its pictures come."""
        copy = shutil.copy(chapter, empty_folder)
        self.run("jupyter-execute", "--output=executed", copy, cwd=empty_folder)
        assert pictures(empty_folder / "executed.ipynb") == pictures(chapter) > 0


def pictures(path):
    cells = nbformat.read(path, as_version=4).cells
    return sum("image/png" in out.get("data", {}) for c in cells for out in c.get("outputs", []))


@pytest.fixture(scope="session")
def new_environment(tmp_path_factory):
    return lambda python=sys.executable: Environment(tmp_path_factory.mktemp("clean"), python)


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A repository of the working tree's files: uncommitted edits count, ignored files do not."""
    folder = tmp_path_factory.mktemp("clone")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Sample", "-c", "user.email=sample@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Sample"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    return folder
