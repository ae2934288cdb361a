"""Every page, in a real browser."""

import pytest
from playwright.sync_api import expect

from inspection import DISTORTED, PHONE, STICKING_OUT, serious_violations


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_page_works_offline_and_is_accessible(visit, page_name, theme):
    page = visit(page_name, theme=theme, unfold=True)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert serious_violations(page) == []
    for image in page.locator("article img:visible").all():
        expect(image).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(image).to_have_css("filter", "none")
    assert page.locator("article .math:not(:has(mjx-container))").all_text_contents() == []
    # MathJax draws a command that it does not know in red.
    assert page.locator("[data-mjx-error], mjx-container [fill=red]").count() == 0
    assert page.faults == []


def test_a_page_fits_a_phone(visit, page_name):
    page = visit(page_name, width=PHONE, unfold=True)
    assert serious_violations(page, runOnly=["scrollable-region-focusable"]) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE
    assert page.evaluate(STICKING_OUT) == []
    assert page.evaluate(DISTORTED) == []
    glossary = page.get_by_role("dialog").get_by_role("link", name="Glossary")
    expect(glossary).to_be_hidden()
    page.locator(".primary-toggle:visible").click()
    expect(glossary).to_be_visible()
    assert page.faults == []


def test_every_control_answers_to_the_keyboard(visit, chapter, move_stepper):
    page = visit(chapter)
    folds = page.locator("article details:not(details details)").all()
    assert folds
    for fold in folds:
        contents = fold.locator("> :not(summary)").first
        expect(contents).to_be_hidden()
        fold.locator("> summary").press("Enter")
        expect(contents).to_be_visible()
    for stepper in page.locator("figure.stepper").all():
        move_stepper(stepper)
    assert page.faults == []


@pytest.mark.parametrize("opened_from", ["server", "disk"])
def test_a_reader_can_search_from_the_front_page(new_page, address, site, opened_from):
    top = address if opened_from == "server" else f"{site.as_uri()}/"
    page = new_page(top)
    page.goto(f"{top}index.html")
    page.wait_for_url("**/book/intro.html")
    page.locator(".search-button__button:visible").click()
    page.keyboard.type("dice")
    page.keyboard.press("Enter")
    page.wait_for_url("**/search.html?q=dice")
    page.locator("#search-results a[href*='01-outcomes-and-events']").first.click()
    expect(page.locator("article h1")).to_contain_text("Outcomes and events")
    expect(page.locator("article mjx-container").first).to_be_visible()
    assert page.faults == []
