"""The files that `web/build.mjs` wrote, for the server and for a static site."""

import json
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parent / "static"
BESIDE_THE_PAGE = ("third-party-licenses.txt", "sw.js", "manifest.json")
# The build only names this file, so that a wheel holds it once.
_READER = Path(__file__).parents[1] / "talk" / "reader" / "weights.npz"


@cache
def client_build() -> str:
    """The hash that the build gave the page, or nothing if the page is not built."""
    file = STATIC / "build.txt"
    return file.read_text("ascii") if file.is_file() else ""


def borrowed_assets() -> dict[str, Path]:
    """Those that lie elsewhere in the package, by their path on the site."""
    lists = (json.loads(path.read_bytes()) for path in STATIC.glob("assets/files-*.json"))
    return {f"assets/{listed['reader']['name']}": _READER for listed in lists}


def site_files() -> dict[str, Path]:
    """By their path on a static site."""
    assets = [path for path in STATIC.glob("assets/*") if path.suffix not in (".gz", ".br")]
    return {
        "index.html": STATIC / "site.html",
        **{name: STATIC / name for name in BESIDE_THE_PAGE},
        **{f"assets/{path.name}": path for path in assets},
        **borrowed_assets(),
    }
