"""Firefox and WebKit under Selenium, with no use of the network beyond the test's own server."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.prerequisites import Firefox, WebKit

# Selenium Manager would download drivers and send statistics.
_OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "*"}
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # its own services all have names, and our server has none
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
}
# MiniBrowser has no services of its own, and asks only for what a page names.
_WEBKIT_VARIABLES = {
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GDK_BACKEND": "x11",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "NO_AT_BRIDGE": "1",
    "LANGUAGE": "en",
}


@contextmanager
def firefox(programs: Firefox) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.browser
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with (
        patch.dict(os.environ, _OFFLINE),
        webdriver.Firefox(options, webdriver.FirefoxService(programs.driver)) as driver,
    ):
        yield driver


@contextmanager
def webkit(programs: WebKit) -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = programs.browser
    options.add_argument("--automation")
    with (
        _display(programs.xvfb) as display,
        patch.dict(os.environ, _OFFLINE | _WEBKIT_VARIABLES, DISPLAY=display),
        webdriver.WebKitGTK(options, webdriver.WebKitGTKService(programs.driver)) as driver,
    ):
        yield driver


@contextmanager
def _display(xvfb: str) -> Iterator[str]:
    """MiniBrowser has no headless mode. Xvfb picks a free display, and prints it when ready."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()
