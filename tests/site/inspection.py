"""Checks of how a page looks, as it stands."""

from axe_playwright_python.base import AXE_SCRIPT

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

# Contrast is most of axe's work, and an article repeats a few dozen looks thousands of times.
# Texts look alike if all that decides contrast is equal in them and in every box around them.
MARK_REPEATS = """() => {
  const decisive = ['color', 'backgroundColor', 'backgroundImage', 'opacity', 'filter', 'position',
    'mixBlendMode', 'fontSize', 'fontWeight', 'textShadow'];
  const looks = new Map(), counts = new Map();
  for (const e of document.querySelectorAll('article :not(mjx-container *)')) {
    const style = getComputedStyle(e);
    const look = [looks.get(e.parentNode), e.tagName, ...decisive.map(name => style[name])].join();
    looks.set(e, look);
    const count = counts.get(look) ?? 0;
    e.toggleAttribute('data-repeat', count >= 3);
    // axe passes over punctuation, and what cannot be seen.
    const hasWords = [...e.childNodes].some(n => n instanceof Text && /[a-z0-9]{2}/i.test(n.data));
    const fits = () => e.getBoundingClientRect().right <= innerWidth;
    if (count < 3 && hasWords && e.checkVisibility() && fits()) counts.set(look, count + 1);
  }
  axe.configure({rules: [{id: 'color-contrast', selector: ':not([data-repeat])'}]});
}"""
# The theme waits 300 ms before it marks what scrolls. The page's own clock keeps the two in order.
SETTLE = "new Promise(done => setTimeout(done, 400))"
RUN_AXE = "options => axe.run(options).then(results => results.violations)"
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "preload": False,  # which would ask for imported style sheets at the wrong address
    "rules": {"region": {"enabled": False}},  # slow, and never rated serious
}


def serious_violations(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(SETTLE)
    page.evaluate(MARK_REPEATS)
    return [
        f"{violation['id']}: {node['html'][:150]} {node['failureSummary']}"
        for violation in page.evaluate(RUN_AXE, AXE_OPTIONS | options)
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
