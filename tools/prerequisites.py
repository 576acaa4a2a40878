"""The programs that tests need and pip cannot install: found, or else fetched."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Error, sync_playwright

from tests import proxies
from tests.postgres import FETCHED, Postgres
from tools.commands import ROOT, SetupError, apt_install, can_use_apt, say, succeeds

CHROMIUM_VARIABLE = "SECRET_HITLER_CHROMIUM"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"
_FETCHED_ACTIONLINT = ROOT / ".venv" / "actionlint"
_FETCHED_GECKODRIVER = ROOT / ".venv" / "geckodriver"


class Firefox(NamedTuple):
    browser: str
    driver: str


class WebKit(NamedTuple):
    browser: str
    driver: str
    xvfb: str


def provide_chromium() -> bool:
    """Name a Chromium that starts in the variable that the browser tests read."""
    if chosen := os.environ.get(CHROMIUM_VARIABLE):
        if not _starts(chosen):
            raise SetupError(f"{CHROMIUM_VARIABLE} names {chosen}, which does not start.")
        return True
    found = _find_chromium()
    if not found and apt_install("chromium"):
        found = _find_chromium()
    if not found:
        say("Downloading Playwright's Chromium")
        libraries = ["--with-deps"] if can_use_apt() else []
        if succeeds(sys.executable, "-m", "playwright", "install", *libraries, "chromium"):
            found = _find_chromium()
    if found:
        os.environ[CHROMIUM_VARIABLE] = found
        if not shutil.which(HEADLESS_SHELL):
            apt_install(HEADLESS_SHELL)  # the tests are only slower without it
    return found is not None


def provide_postgresql() -> bool:
    if not Postgres.available():
        apt_install("postgresql")
    if not Postgres.available():
        _conda_install("postgresql", FETCHED)
    return Postgres.available()


def provide_proxy(name: str) -> bool:
    if not proxies.find(name):
        apt_install(name)
    if not proxies.find(name):
        _conda_install(name, proxies.FETCHED / name)
    return proxies.find(name) is not None


def provide_coturn() -> bool:
    if not shutil.which("turnserver"):
        apt_install("coturn")
    return shutil.which("turnserver") is not None


def provide_firefox() -> bool:
    if not _firefox():
        apt_install("firefox-esr")
    if _firefox() and not _geckodriver():
        _conda_install("geckodriver", _FETCHED_GECKODRIVER)  # Debian has none
    return find_firefox() is not None


def provide_webkit() -> bool:
    if not find_webkit():
        apt_install("webkit2gtk-driver", "xvfb")
    return find_webkit() is not None


def provide_actionlint() -> bool:
    if not find_actionlint():
        _conda_install("actionlint", _FETCHED_ACTIONLINT)
    return find_actionlint() is not None


def find_actionlint() -> str | None:
    fetched = shutil.which("actionlint", path=_FETCHED_ACTIONLINT / "bin")
    return shutil.which("actionlint") or fetched


def find_firefox() -> Firefox | None:
    browser, driver = _firefox(), _geckodriver()
    return Firefox(browser, driver) if browser and driver else None


def find_webkit() -> WebKit | None:
    browser = max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), default=None)
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    return WebKit(str(browser), driver, xvfb) if browser and driver and xvfb else None


def _firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(
        "geckodriver", path=_FETCHED_GECKODRIVER / "bin"
    )


def _conda_install(package: str, folder: Path) -> None:
    if shutil.which("micromamba"):
        say(f"Installing {package} from conda-forge into .venv")
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        succeeds("micromamba", "create", *options, "--prefix", folder, package)


def _find_chromium() -> str | None:
    with sync_playwright() as playwright:
        downloaded = playwright.chromium.executable_path
    paths = (shutil.which(name) for name in (*CHROMIUM_NAMES, downloaded))
    return next((path for path in paths if path and _starts(path)), None)


def _starts(path: str) -> bool:
    # Being there is not enough: Ubuntu's may be a stub, and a download may lack libraries.
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=path).close()
        except Error as error:
            say(f"{path} does not start: {error.message.splitlines()[0]}")
            return False
    return True
