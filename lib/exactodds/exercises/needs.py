"""Which earlier cells each cell needs, found by following names from the top of the chapter."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from exactodds.exercises.statements import Statement, statements


class Cell(NamedTuple):
    id: str
    code: str
    original: str  # as the book has it
    draws: bool = False  # a plotting cell, which the page cannot run


@dataclass
class Needs:
    cells: set[str] = field(default_factory=set)  # that must run first, directly or not
    imports: set[str] = field(default_factory=set)  # lines that spare it a whole cell
    origins: set[str] = field(default_factory=set)  # cells whose editing could change its output
    binds: set[str] = field(default_factory=set)  # for certain
    spoils: bool = False  # whether it alters an object that an earlier cell made


@dataclass(frozen=True)
class Name:
    """What is known of a name at some point in the chapter."""

    cells: frozenset[str] = frozenset()  # those that gave it its value
    origins: frozenset[str] = frozenset()  # those, and all that the value was worked out from
    import_line: str | None = None
    looks_up: frozenset[str] = frozenset()  # what its functions read when they are called
    changes: frozenset[str] = frozenset()
    changes_arguments: bool = False
    is_function: bool = False
    is_source: bool = False  # a random generator or an iterator
    yields: bool = False
    # A token for each object that it may be, with the cell that made it. Aliases share tokens.
    objects: frozenset[tuple[str, object]] = frozenset()


def needs_of(cells: Sequence[Cell]) -> dict[str, Needs]:
    names: dict[str, Name] = {}
    found: dict[str, Needs] = {}
    books_imports: set[str] = set()
    for cell in cells:
        needs = found[cell.id] = Needs()
        books_imports |= {line for s in statements(cell.original) for line in s.imports.values()}
        for statement in _read(cell):
            origins = _use(statement, names, needs) | {cell.id}
            if not cell.draws:  # a figure is taken to leave the chapter's objects alone
                _alter(statement, cell.id, origins, names, needs)
            _bind(statement, cell.id, origins, names, books_imports)
            if statement.binds_for_certain:
                needs.binds |= statement.binds
        needs.origins.discard(cell.id)
        needs.cells.discard(cell.id)
        needs.cells.update(*(found[earlier].cells for earlier in [*needs.cells]))
    return found


def reaches_of(needs: dict[str, Needs]) -> dict[str, list[str]]:
    """For each cell, the later ones whose output a change to it may change."""
    return {cell: [later for later in needs if cell in needs[later].origins] for cell in needs}


def _read(cell: Cell) -> tuple[Statement, ...]:
    """Code that is not Python counts as the original, so that the cells which need it say so."""
    try:
        return statements(cell.code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return statements(cell.original)


def _use(statement: Statement, names: dict[str, Name], needs: Needs) -> frozenset[str]:
    """Note what the statement reads, and give the origins of all that."""
    origins: frozenset[str] = frozenset()
    for name in _closure(statement.reads | {"*"}, lambda name: names.get(name, Name()).looks_up):
        value = names.get(name, Name())
        origins |= value.origins
        if value.import_line is None:
            needs.cells |= value.cells
        elif name not in needs.binds:
            needs.imports.add(value.import_line)
    needs.origins |= origins
    return origins


def _alter(
    statement: Statement, cell: str, origins: frozenset[str], names: dict[str, Name], needs: Needs
) -> None:
    """A cell that alters an object becomes one of those that gave it its value."""

    def known(name: str) -> Name:
        return names.get(name, Name())

    called = _closure(statement.reads, lambda n: known(n).looks_up if known(n).is_function else ())
    changed = {*statement.changes, *(name for name in called if known(name).is_source)}
    changed.update(*(known(name).changes for name in called))
    changed |= {given for function, given in statement.calls if known(function).changes_arguments}
    objects = frozenset().union(*(known(name).objects for name in changed))
    for name in changed | {name for name in names if names[name].objects & objects}:
        before = known(name)
        if before.import_line and name not in needs.binds:
            needs.imports.add(before.import_line)
        earlier = frozenset() if before.import_line else before.cells
        needs.cells |= earlier
        needs.spoils |= any(maker != cell for maker, _ in before.objects)
        names[name] = replace(
            before, cells=earlier | {cell}, origins=before.origins | origins, import_line=None
        )


def _bind(
    statement: Statement,
    cell: str,
    origins: frozenset[str],
    names: dict[str, Name],
    books_imports: set[str],
) -> None:
    # A value may hold a function that it was given, as a Process holds its step.
    used = [names[name] for name in statement.reads if name in names]
    looks_up = statement.reads_later.union(*(name.looks_up for name in used))
    if not statement.makes_function:
        looks_up -= {name for name in looks_up if names.get(name, Name()).is_source}
    maker = names.get(statement.result_of or "", Name())
    value = names.get(statement.alias_of or "") or Name(
        changes=statement.changes_later if statement.makes_function else frozenset(),
        changes_arguments=statement.changes_arguments,
        is_function=statement.makes_function,
        is_source=statement.makes_source or maker.yields,
        yields=statement.yields,
    )
    shared = value.objects or frozenset({(cell, object())})
    for name in statement.binds:
        certain = statement.binds_for_certain and name != "*"
        before = Name() if certain else names.get(name, Name())
        line = statement.imports.get(name)
        names[name] = replace(
            value,
            cells=before.cells | {cell},
            import_line=line,
            # Editing a cell seldom changes what the book's own imports in it mean.
            origins=frozenset() if line in books_imports else before.origins | origins,
            looks_up=before.looks_up | looks_up,
            objects=before.objects | (frozenset({(cell, object())}) if line else shared),
        )


def _closure(start: Iterable[str], following: Callable[[str], Iterable[str]]) -> set[str]:
    found, waiting = set(), list(start)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += following(name)
    return found
