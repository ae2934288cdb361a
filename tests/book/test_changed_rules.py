"""A reader changes a rule in an open cell and runs the chapter again. Everything must follow.

`rules/chapterNN.py` lists the chapter's `CHANGES`.
"""

from base64 import b64decode
from copy import deepcopy
from importlib import import_module
from io import BytesIO

import numpy as np
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image

from book.chapters import NOTEBOOKS, cells, output_text, short_name, tags

CHANGES = [
    pytest.param(path, change, id=f"{short_name(path)}-{change.name}")
    for path in NOTEBOOKS
    for change in import_module(f"book.rules.{short_name(path)}").CHANGES
]


def pictures(cell):
    data = [output.get("data", {}) for output in cell.outputs]
    images = [Image.open(BytesIO(b64decode(d["image/png"]))) for d in data if "image/png" in d]
    return [np.asarray(image.convert("RGB"), dtype=int) for image in images]


def look_alike(one, other):
    """Whether two pictures differ by less than one small digit would make them."""
    return one.shape == other.shape and (abs(one - other).max(axis=2) > 48).sum() < 20


def same_output(stored, fresh):
    before, after = pictures(stored), pictures(fresh)
    if before:  # whatever the alt text says
        return len(before) == len(after) and all(map(look_alike, before, after))
    return output_text(stored) == output_text(fresh)


def edited(stored, edits):
    copies = deepcopy(stored)
    for old, new in edits.items():
        places = [cell for cell in copies if not tags(cell) for _ in range(cell.source.count(old))]
        assert len(places) == 1, f"{old!r} stands {len(places)} times in the open cells"
        places[0].source = places[0].source.replace(old, new)
    return copies


@pytest.mark.kernel
@pytest.mark.any_worker
@pytest.mark.parametrize(("path", "change"), CHANGES)
def test_every_picture_and_table_follows_a_changed_rule(path, change, tmp_path):
    stored = [c for c in cells(path) if c.cell_type == "code" and tags(c) in ([], ["hide-input"])]
    fresh = edited(stored, change.edits)
    notebook = new_notebook(cells=[*fresh, new_code_cell(change.then)])
    client = NotebookClient(notebook, timeout=300, coalesce_streams=True, kernel_name="python3")
    fresh = client.execute(cwd=tmp_path).cells

    unmoved = [
        old.source for old, new in zip(stored, fresh) if old.outputs and same_output(old, new)
    ]
    assert [s for s in unmoved if not any(words in s for words in change.unmoved)] == []
    assert [words for words in change.unmoved if not any(words in s for s in unmoved)] == []
    for old, new in zip(stored, fresh):
        if "False" not in output_text(old):
            assert "False" not in output_text(new), f"two methods now disagree in:\n{old.source}"
        assert all(output.get("name") != "stderr" for output in new.outputs), output_text(new)
