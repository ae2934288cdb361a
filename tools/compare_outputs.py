"""Hold the chapters' stored outputs to those that `make book` has just computed.

It sets aside what nbval sets aside, and so spares a second run of every chapter.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbval.plugin import coalesce_streams, get_sanitize_patterns

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "book" / "_ext"))

from colab_cell import is_colab_cell  # noqa: E402

SET_ASIDE = get_sanitize_patterns((ROOT / "tools" / "nbval.cfg").read_text(encoding="utf-8"))


def as_text(output: NotebookNode) -> str:
    if output.output_type == "stream":
        return f"{output.name}: {output.text}"
    if output.output_type == "error":
        return f"error: {output.ename}: {output.evalue}"
    # Pictures differ from one machine to the next. That there is one still counts.
    data = {kind: "" if kind == "image/png" else value for kind, value in output.data.items()}
    return json.dumps(data, indent=0, sort_keys=True, ensure_ascii=False)


def output_lines(cell: NotebookNode) -> list[str]:
    # A progress line leaves an empty output, and only on a machine slow enough to show it.
    outputs = [output for output in coalesce_streams(cell.outputs) if output.get("data") != {}]
    text = "\n".join(map(as_text, outputs))
    for pattern, replacement in SET_ASIDE:
        text = re.sub(pattern, replacement, text)
    return text.split("\n")


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The site leaves out the Colab cell, which must be silent."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [cell for cell in code if cell.outputs or not is_colab_cell(cell)]


def differences(stored_file: Path, executed_file: Path) -> Iterator[str]:
    if not executed_file.exists():
        yield f"there is no {executed_file}: run `make book`"
        return
    stored, executed = (nbformat.read(file, as_version=4) for file in (stored_file, executed_file))
    # Only a kernel writes its version, and `make refresh` stores none.
    if executed.metadata.language_info == stored.metadata.language_info:
        yield "the build used the stored outputs, or they name a version: run `make refresh book`"
    elif [c.source for c in code_cells(stored)] != [c.source for c in code_cells(executed)]:
        yield "its code is not what the build executed: run `make book`"
    else:
        for old, new in zip(code_cells(stored), code_cells(executed)):
            lines = output_lines(old), output_lines(new)
            if changes := "\n".join(unified_diff(*lines, "stored", "computed", lineterm="")):
                yield f"this cell's output has changed:\n{old.source}\n\n{changes}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executed", type=Path, help="as a rule, _build/jupyter_execute")
    folder = parser.parse_args().executed / "notebooks"
    chapters = sorted((ROOT / "notebooks").glob("*.ipynb"))
    faults = [
        f"{path.name}: {fault}"
        for path in chapters
        for fault in differences(path, folder / path.name)
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(f"All {len(chapters)} chapters gave their stored outputs.")


if __name__ == "__main__":
    main()
