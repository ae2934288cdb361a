"""The page's runner, in ordinary Python. A cell gives what it gives when run from the top."""

import builtins

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactodds.display import progress
from exactodds.exercises.needs import Cell, needs_of, reaches_of
from page_runner.session import Session


class Page:
    def __init__(self, *codes):
        self.cells = [Cell(str(i), code, code) for i, code in enumerate(codes)]
        self.session = Session({}, lambda message: self.messages.append(message))

    def edit(self, index, code):
        self.cells[index] = self.cells[index]._replace(code=code)

    def run(self, index=-1):
        """The text that the last cell to run gave."""
        self.messages = []
        self.session.run(self.cells, self.cells[index].id)
        self.ran = [int(m["cell"]) for m in self.messages if m["type"] == "begin"]
        last = max(i for i, m in enumerate(self.messages) if m["type"] == "begin")
        self.outputs = [m["output"] for m in self.messages[last:] if m["type"] == "output"]
        return "".join(output["text"] for output in self.outputs).rstrip()


@pytest.mark.parametrize(
    ("codes", "ran", "text"),
    [
        (["a = 1", "b = 2", "a"], [0, 2], "1"),
        (["a = 1", "a = 2", "a"], [1, 2], "2"),
        (["a = 1", "a = 2\na"], [1], "2"),
        (["a = 1", "a += 1", "a"], [0, 1, 2], "2"),
        (["a = 1", "if 0 > 1: a = 2", "a"], [0, 1, 2], "1"),
        (["a = 1", "for a in []: pass", "a"], [0, 1, 2], "1"),
        (["a = 1", "[a for a in (5,)]"], [1], "[5]"),
        (["a = 1", "def f(a): return a", "f(3)"], [1, 2], "3"),
        (["a = 1", "def f(): return a", "a = 2", "f()"], [1, 2, 3], "2"),
        (["def f(): return a", "g = [f]", "a = 2", "g[0]()"], [0, 1, 2, 3], "2"),
        (["a = 1", "class C:\n  def m(self): return a", "a = 2", "C().m()"], [0, 1, 2, 3], "2"),
        (["from math import pi, e\n1 / 0", "round(pi)"], [1], "3"),
        (["from math import *", "b = 1", "e = 5", "floor(pi) + e"], [2, 3], "8"),
        (["from wave import *", "b = 1", "Wave_read.__name__"], [0, 2], "'Wave_read'"),
        (["a = []", "a.append(1)", "len(a)", "a"], [0, 1, 3], "[1]"),
        (["a = {}", "a[1] = 2", "a"], [0, 1, 2], "{1: 2}"),
        (["a = []", "b = a\nb.append(1)", "a"], [0, 1, 2], "[1]"),
        (["a = []", "def f(): a.append(1)", "f()", "a"], [0, 1, 2, 3], "[1]"),
        (["a = []", "def f(x): x.append(1)", "f(a)", "a"], [0, 1, 2, 3], "[1]"),
        (["a = 0", "def f():\n  global a\n  a = 5", "f()", "a"], [0, 1, 2, 3], "5"),
        (["a = iter('xyz')", "next(a)", "list(a)"], [0, 1, 2], "['y', 'z']"),
        (["def g(): yield from 'xy'", "a = g()", "list(a)", "list(a)"], [0, 1, 2, 3], "[]"),
        (["import random\nr = random.Random(1)", "r.random()", "r.randint(1, 99)"],
         [0, 1, 2], "98"),
        (["import random\nrandom.seed(1)", "random.random()", "random.randint(1, 99)"],
         [0, 1, 2], "98"),
        (["def f():\n  def g(): yield\n  return g", "a = f()", "a()", "a.__name__"],
         [0, 1, 3], "'g'"),
        (["a = 1", "del a", "a"], [0, 1, 2], "NameError: name 'a' is not defined"),
    ],
)  # fmt: skip
def test_a_cell_runs_after_just_what_it_needs_and_the_same_every_time(codes, ran, text):
    page = Page(*codes)
    assert (page.run(), page.ran) == (text, ran)
    assert page.run() == text


def test_what_has_run_is_not_run_again_until_it_is_edited():
    page = Page("a = 1", "b = a + 1", "c = 10", "b + c")
    assert page.run() == "12"
    assert (page.run(), page.ran) == ("12", [3])
    page.edit(0, "a = 5")
    assert (page.run(), page.ran) == ("16", [0, 1, 3])


def test_a_later_cell_and_a_deleted_line_leave_no_trace():
    page = Page("a = [1]", "a", "a.append(2)\nb = 3")
    page.run(2)
    assert page.run(1) == "[1]"
    page.edit(1, "b")
    assert "NameError" in page.run(1)


@pytest.mark.parametrize("line", ["from math import e as pi", "from math import *"])
def test_a_readers_import_reaches_later_cells_but_an_error_beside_it_does_not(line):
    page = Page("from math import pi", "pass", "round(pi)", "1")
    assert reaches_of(needs_of(page.cells))["0"] == []
    page.edit(1, f"{line}\n1 / 0")
    page.edit(2, "round(pi) if pi else floor")
    assert reaches_of(needs_of(page.cells))["1"] == ["2"]
    assert (page.run(2), page.ran) == ("3", [2])


def test_a_name_from_a_figures_code_is_refused():
    page = Page("import math\nrows = 1", "rows", "math.floor(1.5)")
    page.cells[0] = page.cells[0]._replace(draws=True)
    assert page.run() == "1"
    page.session.run(page.cells, "1")
    assert page.messages[-1] == {"type": "needs-picture", "cell": "0"}


LINES = [
    template.format(x=x, y=y)
    for x in "abc"
    for y in "abc"
    for template in (
        "{x} = [len({y})]",
        "{x} = {y}",
        "{x}.append(len({y}))",
        "{x} += [7]",
        "def f(): return [*{x}, *{y}]",
        "def f(): {x}.append(0); return [*{y}]",
        "{x} = f()",
        "if len({y}) % 2: {x} = [9]",
    )
]


START = ["a = [1]", "b = [2, 2]", "c = []", "def f(): return []"]
CELLS = st.builds("{}\nprint({})".format, st.sampled_from(LINES), st.sampled_from("abc"))


def printed_from_the_top(codes):
    printed = []
    exec("\n".join(START + codes), {"print": lambda value: printed.append(str(value))})
    return printed


@given(st.lists(CELLS, max_size=8), st.randoms(use_true_random=False))
def test_any_cell_in_any_order_gives_what_it_gives_from_the_top(codes, random):
    printed, page = printed_from_the_top(codes), Page(*START, *codes)
    for index in random.choices(range(len(codes)), k=2 * len(codes)):
        assert page.run(len(START) + index) == printed[index]


@given(st.lists(CELLS, min_size=2, max_size=8), CELLS)
def test_an_edit_reaches_every_output_that_it_changes(codes, edit):
    page, edited = Page(*START, *codes), str(len(START))
    reached = reaches_of(needs_of(page.cells))[edited]
    page.edit(len(START), edit)
    reached += reaches_of(needs_of(page.cells))[edited]
    outputs = zip(printed_from_the_top(codes), printed_from_the_top([edit, *codes[1:]]))
    changed = {str(len(START) + i) for i, (old, new) in enumerate(outputs) if old != new}
    assert changed <= {edited, *reached}


def test_an_edit_does_not_reach_through_a_cell_that_merely_uses_it_too():
    page = Page("a = 1", "def f(x): return x\nf(a)", "f(2)")
    assert reaches_of(needs_of(page.cells))["0"] == ["1"]


def test_an_error_names_the_readers_lines_alone():
    page = Page("from exactodds import die\ndef f():\n    die(0)", "\nf()")
    assert page.run().startswith("ValueError")
    assert page.outputs[0]["lines"] == [{"cell": "1", "line": 2}, {"cell": "0", "line": 3}]
    assert not hasattr(builtins, "display")


@pytest.mark.parametrize(
    "flood",
    ["print('x' * 10**6)", "for n in range(9999): print(n)", "for n in range(9999): display(n)"],
)
def test_a_flood_is_cut_and_the_verdict_still_shows(flood):
    page = Page(f"from exactodds.exercises import check\n{flood}\ncheck('1.1', '5/18')")
    assert len(page.run()) < 21_000
    assert [output["kind"] for output in page.outputs[-2:]] == ["note", "html"]
    assert page.outputs[-1]["verdict"] == "RIGHT"


def test_values_are_shown_as_a_notebook_shows_them():
    assert Page("set('cab')").run() == "{'a', 'b', 'c'}"
    assert Page("1;").run() == Page("None").run() == Page("").run() == ""
    assert Page("from exactodds import Dist\nDist").run() == "exactodds.dist.Dist"


def test_progress_goes_to_the_page_and_is_no_output(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    page = Page(
        "from exactodds.display.progress import report, shows_progress\n"
        "shows_progress(report)('Solved {:,} states', 1200)"
    )
    assert page.run() == ""
    lines = [message["text"] for message in page.messages if message["type"] == "progress"]
    assert lines == ["Solved 1,200 states", ""]
    assert progress.show_in_host is None


@pytest.mark.filterwarnings("default")
@pytest.mark.parametrize(("level", "opening"), [(2, "Warning at line 2"), (1, "Warning")])
def test_a_warning_shows_once_in_every_run(level, opening):
    page = Page(
        f"import warnings\ndef careful(): warnings.warn('use from_weights', stacklevel={level})",
        "for _ in range(3):\n    careful()",
    )
    for _ in range(2):
        assert page.run() == f"{opening}: use from_weights"
        assert [output["kind"] for output in page.outputs] == ["note"]


@pytest.mark.filterwarnings("default")
def test_a_flood_of_warnings_is_cut():
    page = Page("import warnings\nfor n in range(5000): warnings.warn(str(n))")
    assert "the rest is left out" in page.run()
    assert len(page.outputs) < 400
