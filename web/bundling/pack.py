"""Compiles Python files into an archive. It runs in Pyodide, whose bytecode that must be."""

import marshal
import re
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# The flags of a file that is never checked against its source, and room for that source's hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What no host in a browser imports.
_UNUSED = re.compile(
    r"(_pyrepl|dbm|doctest|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc|smtplib"
    r"|sqlite3|unittest|wsgiref|xml|xmlrpc|email|http|html|ftplib|poplib|_pydatetime|_pyio"
    r"|bdb|cmd|configparser|cProfile|profile|pstats|trace|plistlib|socketserver|webbrowser"
    r"|_pydecimal|stringprep|symtable|tabnanny|timeit|tracemalloc|modulefinder|pyclbr)[./]"
    r"|encodings/(cp(?!437)|mac_|iso|euc|koi|shift|gb|big5)"
    r"|numpy/(f2py|fft|polynomial|testing|distutils|_pyinstaller|core)/"
    r"|.*(/tests/|/_examples/|_tests\.|_simd\.|\.dist-info/)"
    r"|.*\.(pyi|pxd|pyx|h|c|a|pc|ini|typed|build)$"
)


def _files(source: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(source) as archive:
        for name in archive.namelist():
            if not name.endswith("/") and not _UNUSED.match(name):
                yield name, archive.read(name)


def _pack(files: Iterable[tuple[str, bytes]], optimize: int) -> bytes:
    """Uncompressed, since the whole shrinks more than its parts would."""
    with ZipFile(packed := Path("packed.zip"), "w") as archive:
        for name, content in sorted(files):
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
    return packed.read_bytes()


def pack_libraries(archives: Iterable[str]) -> bytes:
    """Without their docstrings."""
    return _pack((file for archive in archives for file in _files(Path(archive))), optimize=2)


def pack_folder(folder: str, names: Iterable[str]) -> bytes:
    return _pack(((name, Path(folder, name).read_bytes()) for name in names), optimize=0)
