"""What every page must do on a phone and a small laptop. test_pages.py asks it of each."""

from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 650}

# Every box that scrolls, save for code, whose lines must stay as they are.
CUT_OFF = """() => [...document.querySelectorAll('article :not(svg *, mjx-assistive-mml)')]
  .filter(e => e.checkVisibility() && e.scrollWidth > e.clientWidth + 1)
  .filter(e => ['auto', 'scroll'].includes(getComputedStyle(e).overflowX))
  .filter(e => !e.matches('textarea, pre:not(.cell_output *, .highlight-text *)'))
  .map(e => `${e.scrollWidth} px: ${e.textContent.trim().slice(0, 100)}`)"""
NARROWED_FIGURES = """() => [...document.querySelectorAll('article img')]
  .filter(e => e.checkVisibility())
  .filter(e => e.width < Math.min(innerWidth, parseFloat(e.style.width)) - 1)
  .map(e => e.alt)"""
TABLE_STYLES = """tables => tables.map(table => ['thead tr', 'th', 'tbody tr', 'td'].map(part => {
  const style = getComputedStyle(table.querySelector(part));
  return ['fontSize', 'padding', 'backgroundColor', 'borderBottom', 'borderLeftWidth']
    .map(name => style[name]);
}).join())"""
TALLEST_FRAME = """stepper => {
  const slider = stepper.querySelector('input');
  return Math.max(...[...stepper.querySelectorAll('.stepper-frame')].map((_, index) => {
    slider.value = index;
    slider.oninput();
    return stepper.offsetHeight;
  }));
}"""
SHRINKING_IS_LIMITED = """() => [...document.querySelectorAll('mjx-container[display] > svg')]
  .every(formula => formula.style.minWidth)"""


def check_small_screens(page):
    """The page is open at a phone's width, and unfolded. It may be left at a laptop's."""
    page.wait_for_function(SHRINKING_IS_LIMITED)
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate(NARROWED_FIGURES) == []
    assert len(set(page.locator("article table").evaluate_all(TABLE_STYLES))) <= 1
    if steppers := page.locator("figure.stepper").all():
        page.set_viewport_size(LAPTOP)
    for stepper in steppers:
        header = page.locator(".bd-header-article").bounding_box()["height"]
        assert stepper.evaluate(TALLEST_FRAME) <= LAPTOP["height"] - header
        value = stepper.locator(".stepper-frame:visible").get_attribute("data-value")
        expect(stepper.locator("label")).to_contain_text(f": {value}")
