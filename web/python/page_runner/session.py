"""Running one cell after those that it needs, and remembering what need not be run again."""

import ast
import builtins
import linecache
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

from exactodds.display import progress
from exactodds.exercises.needs import Cell, Needs, needs_of, reaches_of
from page_runner.outputs import Outputs, Send, Stream

DELETED = object()


@dataclass(eq=False)
class Run:
    """A finished run of a cell. It stands while its code and the runs before it are the same."""

    code: str
    imports: set[str]
    after: list["Run"]
    names: dict[str, Any]


class Session:
    def __init__(self, namespace: dict[str, Any], send: Send) -> None:
        self._namespace = namespace
        self._send = send
        self._runs: dict[str, Run] = {}

    def survey(self, cells: Sequence[Cell]) -> dict[str, Needs]:
        needs = needs_of(cells)
        self._send({"type": "reaches", "reaches": reaches_of(needs)})
        return needs

    def run(self, cells: Sequence[Cell], target: str) -> None:
        """Run the target in a namespace that holds only what the cells it needs have made."""
        needs = self.survey(cells)
        plan = [cell for cell in cells if cell.id == target or cell.id in needs[target].cells]
        if picture := next((cell for cell in plan if cell.draws), None):
            return self._send({"type": "needs-picture", "cell": picture.id})
        self._runs.pop(target, None)
        self._namespace.clear()
        self._namespace["__name__"] = "__main__"
        files = {_file(cell): cell.id for cell in plan}
        done: dict[str, Run] = {}
        for cell in plan:
            own = needs[cell.id]
            after = [run for earlier, run in done.items() if earlier in own.cells]
            run = self._runs.get(cell.id)
            if run and (run.code, run.imports, run.after) == (cell.code, own.imports, after):
                self._restore(run)
            else:
                for spoilt in {cell.id, *(own.cells if own.spoils else ())}:
                    self._runs.pop(spoilt, None)
                if (names := self._execute(cell, own, files)) is None:
                    return
                run = self._runs[cell.id] = Run(cell.code, own.imports, after, names)
            done[cell.id] = run

    def _restore(self, run: Run) -> None:
        self._namespace.update(run.names)
        for name, value in run.names.items():
            if value is DELETED:
                del self._namespace[name]

    def _execute(self, cell: Cell, needs: Needs, files: dict[str, str]) -> dict[str, Any] | None:
        """The names that the cell set, or None if it raised an error."""
        outputs = Outputs(lambda output: self._send({"type": "output", "output": output}))
        vars(builtins)["display"] = outputs.display
        before, names = dict(self._namespace), None
        self._send({"type": "begin", "cell": cell.id})
        try:
            with (
                redirect_stdout(Stream(outputs)),
                redirect_stderr(Stream(outputs)),
                _warnings_to(outputs, _file(cell)),
                _progress_to(self._send),
            ):
                exec("\n".join(sorted(needs.imports)), self._namespace)
                outputs.echo(_evaluate(cell.code, _file(cell), self._namespace))
        except BaseException as error:  # sys.exit() must not end the page's Python
            outputs.error(error, files)
        else:
            fresh = {n for n, v in self._namespace.items() if before.get(n, DELETED) is not v}
            names = {name: self._namespace.get(name, DELETED) for name in fresh | needs.binds}
        finally:
            del vars(builtins)["display"]
        self._send({"type": "end", "failed": names is None})
        return names


@contextmanager
def _warnings_to(outputs: Outputs, file: str) -> Iterator[None]:
    """Python gives each warning only once. `catch_warnings` makes that once in every run."""

    def show(message: object, category: type, filename: str, lineno: int, *_: object) -> None:
        outputs.warn(message, lineno if filename == file else None)

    with warnings.catch_warnings():
        vars(warnings)["showwarning"] = show
        yield


@contextmanager
def _progress_to(send: Send) -> Iterator[None]:
    """The library's line of progress is no output: it goes beside the cell's buttons."""
    progress.show_in_host = lambda line: send({"type": "progress", "text": line})
    try:
        yield
    finally:
        progress.show_in_host = None


def _file(cell: Cell) -> str:
    return f"cell-{cell.id}"


def _evaluate(code: str, file: str, namespace: dict[str, Any]) -> Any:
    """Run the code, and give the value of its last line if that is an expression."""
    linecache.cache[file] = len(code), None, code.splitlines(keepends=True), file
    tree = ast.parse(code, file)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        return exec(compile(tree, file, "exec"), namespace)
    opening = compile(ast.Module(tree.body[:-1], []), file, "exec")
    closing = compile(ast.Expression(last.value), file, "eval")
    exec(opening, namespace)
    return eval(closing, namespace)
