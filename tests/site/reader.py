"""What a reader does on a page whose code runs."""

from playwright.sync_api import expect

PATIENCE = 180_000
DICE = "notebooks/01-outcomes-and-events"
BOARD = "notebooks/09-chutes-and-ladders"


def exercise(page, id_):
    return page.locator(f'[data-exercise="{id_}"]')


def cell_with(page, words):
    """The first open cell that holds the words now, whatever it holds later."""
    id_ = page.locator(".live", has_text=words).first.get_attribute("data-cell")
    return page.locator(f'[data-cell="{id_}"]')


def button(cell, name):
    return cell.get_by_role("button", name=name, exact=True)


def status(cell):
    return cell.locator(".live-status")


def output(cell):
    return cell.locator(".cell_output")


def editor(cell):
    """The cell's editor, once it has taken the place of the listing or the text box."""
    if not cell.locator(".cm-content").count():
        cell.locator("[data-action=edit]").first.click()
    expect(cell.locator(".cm-content")).to_be_visible(timeout=PATIENCE)
    return cell.locator(".cm-content")


def code_of(cell):
    return "\n".join(editor(cell).locator(".cm-line").all_text_contents())


def write(cell, code):
    editor(cell).press("Control+a")
    cell.page.keyboard.insert_text(code)


def start(cell, code=None):
    if code is not None:
        write(cell, code)
    # Every message in the status line is noted, since some last only an instant.
    status(cell).evaluate(
        """line => {
          const said = (line.said = []);
          const note = changes => changes.forEach(change =>
            said.push([...change.addedNodes].map(node => node.textContent).join("")));
          new MutationObserver(note).observe(line, { childList: true });
        }"""
    )
    button(cell, "Run").click()


def run(cell, code=None):
    """Runs the cell to its end, and gives all that its status line said."""
    start(cell, code)
    cell.page.wait_for_function(
        "line => line.said.length", arg=status(cell).element_handle(), timeout=PATIENCE
    )
    expect(button(cell, "Stop")).to_be_hidden(timeout=PATIENCE)
    return status(cell).evaluate("line => line.said")
