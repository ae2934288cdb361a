"""Every exercise and every open cell, run in the built site."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from book.chapters import ROOT, cells, solutions, tags
from reader import exercise, output, run

pytestmark = pytest.mark.usefixtures("runtime")


def test_every_solution_is_judged_right_and_no_blank_is(visit, chapter):
    page = visit(chapter)
    path = ROOT / f"{chapter}.ipynb"
    expect(page.locator("[data-exercise]")).to_have_count(
        sum("work" in tags(c) for c in cells(path))
    )
    proofs = sum("work" in tags(c) and c.cell_type == "markdown" for c in cells(path))
    expect(page.get_by_role("textbox", name="Your proof")).to_have_count(proofs)
    for id_, solution in solutions(path).items():
        cell = exercise(page, id_)
        run(cell)
        expect(output(cell)).to_contain_text(f"Exercise {id_}: not attempted.")
        run(cell, solution.code)
        expect(cell.locator(".exact-feedback")).to_have_text(f"Exercise {id_}: right.")
        assert "".join(cell.locator(".stream").all_text_contents()).rstrip() == solution.printed
    assert page.faults == []


def stored_texts(cell):
    for stored in cell.outputs:
        data = stored.get("data", {})
        if "text/html" in data:
            yield BeautifulSoup(data["text/html"], "html.parser").text.strip()
        elif "text/latex" not in data:
            yield (stored.get("text") or data["text/plain"]).rstrip().lstrip("\n")


def test_every_open_cell_gives_its_stored_output(visit, chapter):
    page = visit(chapter)
    shown = [c for c in cells(ROOT / f"{chapter}.ipynb") if c.cell_type == "code" and not tags(c)]
    # Last first, so that no cell can lean on one that merely happened to run before it.
    for stored in reversed(shown):
        cell = page.locator(f'[data-cell="{stored.id}"]')
        formulas = output(cell).locator("mjx-assistive-mml").all_text_contents()
        output(cell).evaluate_all("areas => areas.forEach(area => area.replaceChildren())")
        run(cell)
        expect(output(cell).locator("mjx-assistive-mml")).to_have_text(formulas)
        texts = output(cell).locator("> :not(.math)").all_text_contents()
        assert [text.rstrip().lstrip("\n") for text in texts] == list(stored_texts(stored)), (
            stored.source
        )
    expect(page.locator(".is-stale")).to_have_count(0)
    assert page.faults == []
