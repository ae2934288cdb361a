"""The package as others install it, with the newest versions that pyproject.toml allows."""

import csv
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest

from exactodds import __version__


@pytest.fixture(scope="module")
def sources(clone, tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", dist, clone], check=True)
    return {
        "wheel": next(dist.glob("*.whl")),
        "sdist": next(dist.glob("*.tar.gz")),
        # Older versions of pip take an extra only from an address that has a host.
        "git": clone.as_uri().replace("file://", "git+file://localhost"),
    }


def test_the_wheel_holds_every_file_of_the_library(sources, clone):
    files = subprocess.check_output(["git", "ls-files"], cwd=clone / "lib", text=True).split()
    with ZipFile(sources["wheel"]) as wheel:
        shipped = {name for name in wheel.namelist() if ".dist-info/" not in name}
    chapters = {f"exactodds/course/chapters/{path.name}" for path in clone.glob("notebooks/[0-9]*")}
    assert shipped == set(files) | chapters
    assert "exactodds/py.typed" in shipped


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_a_student_and_then_an_instructor_can_use_it(sources, kind, clone, new_environment):
    clean = new_environment()
    clean.install(sources[kind])

    readme = (clone / "README.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1]
    here = subprocess.check_output([sys.executable, "-c", example], encoding="utf-8")
    assert clean.run("python", "-c", example).stdout == here

    script = "from exactodds.exercises import check; print(check('1.1', '5/18'))"
    assert "Exercise 1.1: right" in clean.run("python", "-c", script).stdout
    assert "course" in clean.run("exactodds", "--help").stdout
    assert __version__ in clean.run("exactodds", "--version").stdout

    refusal = clean.run("exactodds", "course", "demo", "class", check=False)
    assert refusal.returncode != 0
    assert re.search(r"pip install .*\[course\]", refusal.stderr)
    assert "Traceback" not in refusal.stderr

    location = sources[kind] if kind == "git" else sources[kind].as_uri()
    clean.install(f"exactodds[course] @ {location}")
    clean.run("exactodds", "course", "demo", "class")
    with open(clean.folder / "class" / "grades.csv", encoding="utf-8-sig", newline="") as file:
        scores = {float(row["total"]) for row in csv.DictReader(file)}
    assert len(scores) > 1


@pytest.fixture(scope="module")
def package_and_kernel(sources, new_environment):
    clean = new_environment()
    clean.install(sources["wheel"], "ipykernel", "nbclient")
    return clean


def test_a_chapter_runs_alone_in_an_empty_folder(package_and_kernel, chapter, tmp_path):
    package_and_kernel.run_alone(chapter, tmp_path)
