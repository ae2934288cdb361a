"""Checks of how a page looks, as it stands."""

from axe_playwright_python.sync_playwright import Axe

PHONE = 375

# A box may scroll sideways if it holds code, a table or a formula. Nothing else may stick out.
STICKING_OUT = """() => {
  const allowed = 'pre, table, .math, mjx-container, .headerlink, .copybtn';
  const scrolls = e => e.scrollWidth > e.clientWidth + 1
    && getComputedStyle(e).overflowX != 'visible';
  return [...document.querySelectorAll('article, article *')]
    .filter(e => e.checkVisibility() && !e.closest(allowed))
    .filter(e => e.getBoundingClientRect().right > innerWidth + 1
      || (scrolls(e) && !e.matches(':has(> :is(pre, table, .math))')))
    .map(e => e.outerHTML.slice(0, 120));
}"""
DISTORTED = """() => [...document.querySelectorAll('article img')]
  .filter(e => e.checkVisibility())
  .filter(e => !(Math.abs(e.height - e.width * e.naturalHeight / e.naturalWidth) < 3))
  .map(e => e.alt)"""


def serious_violations(page, **options):
    page.wait_for_timeout(400)  # The theme waits 300 ms before it marks what scrolls.
    # axe's own preloading would ask for imported style sheets at the wrong address.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False, **options})
    return [
        f"{violation['id']}: {node['html'][:150]} {node['failureSummary']}"
        for violation in results.response["violations"]
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
