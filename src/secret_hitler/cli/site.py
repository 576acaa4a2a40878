"""`secret-hitler site`: writes the game as static files."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from .output import fail

_MARK = b"<html data-serverless"


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
) -> None:
    """Write the game as static files, which play against bots from any file server."""
    from ..server.client_files import STATIC, site_files

    if not (STATIC / "site.html").is_file():
        fail("The client is not built. Run ./play once, or install the package with pip.")
    files, page = site_files(), folder / "index.html"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = sorted({name.split("/")[0] for name in files} & {p.name for p in folder.iterdir()})
        if taken and not (page.is_file() and _MARK in page.read_bytes()):
            fail(f"{folder} already has {', '.join(taken)}, and is no site. Choose another folder.")
        older = [*folder.glob("assets/*")]
        if not taken:  # so that a first attempt which fails can be made again
            page.write_bytes(_MARK)
        (folder / "assets").mkdir(exist_ok=True)
        # The page goes in last and the old assets go out after it, so a visitor meets a whole site.
        for name in sorted(files, key=lambda name: name == "index.html"):
            shutil.copyfile(files[name], folder / name)
        for path in older:
            if f"assets/{path.name}" not in files and path.is_file():
                path.unlink()
    except OSError as error:
        fail(f"Cannot write {folder}: {error.strerror}.")
    megabytes = sum(path.stat().st_size for path in files.values()) / 1e6
    typer.echo(f"Wrote {len(files)} files, {megabytes:.0f} MB, to {folder}.")
    typer.echo(f'Put them on any file server, or try: python -m http.server 8080 -d "{folder}"')
