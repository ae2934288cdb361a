"""Find a Chromium, for the site's tests and for the page's benchmark."""

import os
import shutil

# The first has no windows to draw, and so opens a page in half the time.
BROWSERS = ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"]
NO_BROWSER = (
    "this needs Chromium: `sudo apt-get install chromium`, or "
    "`python -m playwright install chromium`, or set CHROMIUM to the path of Chrome"
)


def find_chromium(playwright):
    """The path of its program, or `None`."""
    chosen = os.environ.get("CHROMIUM")
    candidates = [chosen] if chosen else [*BROWSERS, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)
