"""Bundles the browser client into the wheel, so that installing one needs no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))  # hatchling loads this file by its path

from tools import client


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]  # its parameters vary by version
    def dependencies(self) -> list[str]:
        node = [] if client.has_node() else [f"{client.NODE_WHEEL}>={client.OLDEST_NODE}"]
        return ["pip", *node]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # ./play and ./check keep a checkout's client up to date
        # Nothing is written to the checkout, where a server may be serving the last build.
        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name).resolve()
        web = Path(self.root) / "web"
        if not client.has_packages(web, dev=False):
            web = shutil.copytree(
                web, scratch / "web", ignore=shutil.ignore_patterns("node_modules")
            )
            client.install_packages(web, dev=False)
        client.bundle(web, scratch / "static", sys.executable)
        build_data["force_include"][str(scratch / "static")] = "secret_hitler/server/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
