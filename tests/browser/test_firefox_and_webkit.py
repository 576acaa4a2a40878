"""A whole game in each of the other two browser engines."""

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import webdrivers
from tests.browser.player import CHOICES, CONFIRM
from tests.browser.timers import DOUBLE_TAP_MS, hurrying
from tests.wire import PATIENCE
from tools.prerequisites import find_firefox, find_webkit

BROWSERS = {
    "Firefox": (find_firefox, webdrivers.firefox),
    "WebKit": (find_webkit, webdrivers.webkit),
}
# While something moves or is drawn again, a person would simply tap a moment later.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
GATHER_FAULTS = """
    window.faults = [];
    console.error = (...parts) => faults.push(parts.join(" "));
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


class Page:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE, 0.05, NOT_YET)

    def until(self, condition, what):
        return self._wait.until(lambda _: condition(), f"Waited in vain for {what}")

    def all(self, selector):
        by = By.XPATH if selector.startswith("//") else By.CSS_SELECTOR
        return self.driver.find_elements(by, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)

    def click(self, selector, index=0):
        def clicked():
            found = self.all(selector)
            held = found and found[index].get_dom_attribute("aria-disabled") == "true"
            if ready := bool(found) and found[index].is_enabled() and not held:
                found[index].click()
            return ready

        self.until(clicked, selector)

    def texts(self, selector):
        return [element.get_property("textContent").strip() for element in self.find(selector)]

    def gather_faults(self):
        self.driver.execute_script(GATHER_FAULTS)

    def faults(self):
        return self.driver.execute_script("return window.faults")


@pytest.fixture(scope="module", params=BROWSERS)
def page(request):
    find, launch = BROWSERS[request.param]
    if not (programs := find()):
        pytest.skip(f"{request.param} or its driver is not installed")
    with launch(programs) as driver:
        yield Page(driver)


def next_decision(page):
    page.find("[data-decision], .victory")
    script = "return document.querySelector('[data-decision]')?.dataset.decision"
    return page.driver.execute_script(script)


def decide(page, decision):
    desk = f'[data-decision="{decision}"]'
    choices, confirm = f"{desk} :is({CHOICES})", f"{desk} :is({CONFIRM})"
    needs_confirming = page.all(confirm)
    if offered := len(page.all(choices)):
        page.click(choices, -1 if offered == 3 else 0)
    if needs_confirming:
        page.click(confirm)
    page.until(lambda: not page.all(desk), f"the end of {decision}")


@pytest.mark.parametrize("host", ["server", "static site"])
def test_a_whole_game_with_a_reload_and_then_its_replay(page, host, server, static_site):
    page.driver.get(server.url if host == "server" else static_site.url(secure=True))
    page.gather_faults()
    page.click("//button[normalize-space()='Play now against bots']")
    page.click("//button[normalize-space()='My role']")
    # The other roles' headings are there too, unseen, and so have no `text`.
    [heading] = page.until(lambda: [h.text for h in page.all("dialog h3") if h.text], "the role")
    ActionChains(page.driver).send_keys(Keys.ESCAPE).perform()
    page.until(lambda: not page.all("dialog"), "the role to be put away")

    first = next_decision(page)
    assert page.faults() == []
    page.driver.refresh()
    page.gather_faults()
    assert next_decision(page) == first
    for _ in range(2):  # with the guard against double taps at its real length
        decide(page, next_decision(page))
    page.driver.execute_script(hurrying(DOUBLE_TAP_MS))
    while decision := next_decision(page):
        decide(page, decision)

    roles = page.texts(".seat .role-tag")
    assert sorted(roles) == ["Fascist"] * 2 + ["Hitler"] + ["Liberal"] * 4
    assert page.texts(".seat.mine .role-tag") == heading.split()[-1:]
    page.click("//a[normalize-space()='See the story']")
    page.find("input[type=range]")
    assert "/replays/" in page.driver.current_url
    assert page.faults() == []
