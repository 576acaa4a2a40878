import bz2
import gzip
import io
import json
import lzma
import tarfile
import tracemalloc
import zipfile

import pytest
from typer.testing import CliRunner

from secret_hitler import UnreadableFile, load_games
from secret_hitler.cli.main import app
from secret_hitler.formats.archives import Limits
from secret_hitler.formats.documents import MAX_BYTES
from secret_hitler.formats.game_reader import read_game, read_games, read_stream
from secret_hitler.formats.record import FileTooLarge
from tests.formats.summaries import summary
from tests.kit import random_game

A, B = (json.dumps(summary(random_game(n, 5)) | {"_id": f"id{n}"}).encode() for n in (1, 2))
FILES = {
    "dump/._a.json": b"\0\5\x16\7 Mac OS X",
    "dump/README": b"Games\n{from the site}",
    "dump/a.json": A,
    "dump/deeper/b": B,
    "dump/logo.png": b"\x89PNG\r\n\x1a\n\0",
    "dump/meta.json": b'{"count": 2}',
    "__MACOSX/dump/a.json": b"\0",
}


def tarred(files):
    with tarfile.open(fileobj=(out := io.BytesIO()), mode="w") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return out.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


ARCHIVES = {
    "tar": tarred(FILES),
    "tar.gz": gzip.compress(tarred(FILES)),
    "tar.bz2": bz2.compress(tarred(FILES)),
    "tar.xz": lzma.compress(tarred(FILES)),
    "zip": zipped(FILES),
    "jsonl.gz": gzip.compress(A + b"\n" + B),
    "nested": zipped({"a.json.gz": gzip.compress(A), "more.zip": zipped({"b.json": B})}),
}


def ids(command, path, input=None):
    result = CliRunner().invoke(app, [command, "--json", str(path)], input=input)
    assert result.exit_code == 0, result.output
    return [json.loads(line)["id"] for line in result.stdout.splitlines()]


@pytest.mark.parametrize("kind", ARCHIVES)
def test_an_archive_gives_its_games_and_passes_over_the_rest(kind, tmp_path):
    (tmp_path / "dump").write_bytes(ARCHIVES[kind])
    assert [game.id for game in load_games(tmp_path / "dump")] == ["id1", "id2"]
    assert ids("replay", "-", ARCHIVES[kind]) == ["id1", "id2"]
    assert read_game(ARCHIVES[kind], 1, Limits()).id == "id2"


@pytest.mark.parametrize("command", ["replay", "analyse"])
def test_a_folder_gives_its_games_in_order_of_name(command, tmp_path):
    for name, data in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert ids(command, tmp_path) == ["id1", "id2"]
    assert len(load_games(tmp_path)) == 2


def test_a_damaged_game_in_an_archive_is_named():
    cut, whole = read_games(zipped({"cut.json": A[:300], "b.json": B}))
    assert cut.error.startswith("cut.json: What starts on line 1 is not JSON")
    assert whole.history


@pytest.mark.parametrize("kind", ARCHIVES)
def test_an_archive_that_was_cut_short_says_so(kind):
    with pytest.raises(UnreadableFile, match="cannot be unpacked"):
        read_games(ARCHIVES[kind][: len(ARCHIVES[kind]) // 3])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"README": b"hello"}), "None of the files"),
        (gzip.compress(bytes(2**21)), "more than 1 MiB"),
        (zipped({"a": bytes(2**21)}), "more than 1 MiB"),
        (gzip.compress(tarred({".skipped": bytes(2**21)})), "more than 1 MiB"),
        (zipped({f".{n}": b"" for n in range(11)}), "more than 10 files"),
        (zipped({"a": zipped({"b": gzip.compress(ARCHIVES["tar.gz"])})}), "nested more than 4"),
    ],
    ids=range(6),
)
def test_an_archive_with_no_game_or_past_a_limit_is_refused(data, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read_game(data, 0, Limits(unpacked_bytes=2**20, files=10))


def flipped(data, at, bit=0):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


FOUR = {f"{name}.json": A.replace(b"id1", name.encode()) for name in "abcd"}
SECOND_HEADER = tarred(FOUR).index(b"./b.json")


@pytest.mark.parametrize(
    ("data", "named", "rest"),
    [
        (flipped(tarred(FOUR), SECOND_HEADER + 3), "the file after ./a.json", "acd"),
        (flipped(tarred(FOUR), 257), "the first file", "bcd"),
        (gzip.compress(flipped(tarred(FOUR), SECOND_HEADER)), "the file after ./a.json", "acd"),
        (tarred(FOUR)[:SECOND_HEADER], "cut short", "a"),
        (gzip.compress(b"\n".join(FOUR.values()), 0)[:-100], "incomplete", "abc"),
        (flipped(zipped(FOUR), 60), "a.json", "bcd"),
        (flipped(zipped(FOUR), 0), "a.json", "bcd"),
        (zipped({"x.tgz": flipped(ARCHIVES["tar.gz"], 0), **FOUR}), "x.tgz", "abcd"),
    ],
    ids=range(8),
)
def test_damage_is_named_and_the_rest_is_read(data, named, rest):
    result = CliRunner().invoke(app, ["replay", "--json", "-"], input=data)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["id"] for line in lines if not line["error"]] == [*rest]
    [error] = [line["error"] for line in lines if line["error"]]
    assert named in error
    assert result.exit_code == 1


UNPLAYED = {"players": json.loads(A)["players"], "logs": []}
SMALL = {name: json.dumps(UNPLAYED | {"_id": name}).encode() for name in ("no", "n.json", "o")}
CHECKED = {
    "tar": tarred(SMALL)[: 7 * 512],
    "tar.gz": gzip.compress(tarred(SMALL)),
    "tar.bz2": bz2.compress(tarred(SMALL)),
    "tar.xz": lzma.compress(tarred(SMALL), preset=0),
    "jsonl.gz": gzip.compress(b"\n".join(SMALL.values())),
    "zip": zipped(SMALL),
    "stored zip": zipped(SMALL, zipfile.ZIP_STORED),
    "bzip2 zip": zipped(SMALL, zipfile.ZIP_BZIP2),
    "nested": zipped({"a.zip": zipped(SMALL)}, zipfile.ZIP_STORED),
}


def games_or_none(data):
    """None if any damage was named."""
    try:
        records = list(read_stream(io.BytesIO(data)))
    except UnreadableFile:
        return None
    return None if any(r.error for r in records) else [(r.id, r.names) for r in records]


@pytest.mark.parametrize("kind", CHECKED)
def test_no_game_vanishes_or_changes_without_a_word_wherever_the_damage_is(kind):
    data = CHECKED[kind]
    whole = games_or_none(data)
    assert [id for id, _ in whole] == [*SMALL]
    for at in range(len(data)):
        if at % 16 and not any(data[at - 1 : at + 2]):
            continue  # most of a tar is runs of zeros
        assert games_or_none(data[:at]) in (None, whole), at
        if kind != "tar" or at // 512 % 2 == 0:  # a bare tar has no checksum of a file's content
            assert games_or_none(flipped(data, at, 6)) in (None, whole), at


def test_one_game_of_an_archive_is_not_given_before_its_checksum_is_compared():
    data = gzip.compress(tarred(FOUR), compresslevel=0).replace(b'"P0"', b'"Q0"', 1)
    with pytest.raises(UnreadableFile, match="CRC check failed"):
        read_game(data, 0, Limits())


def long_header():
    member = tarfile.TarInfo("x" * 2**22)
    return gzip.compress(member.tobuf(tarfile.GNU_FORMAT))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a": bytes(40 * 2**20)}, zipfile.ZIP_BZIP2), "more than 8 MiB"),
        (lambda: zipped({str(n): b"" for n in range(20_000)}, zipfile.ZIP_STORED), "10 files"),
        (long_header, "header has at most"),
    ],
    ids=["bzip2", "index", "header"],
)
def test_an_archive_past_a_limit_is_refused_before_it_is_built(make, cause):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(FileTooLarge, match=cause):
            read_game(data, 0, Limits(unpacked_bytes=8 * 2**20, files=10))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    # Room for the largest file is set aside, untouched, before one is read.
    assert peak < (MAX_BYTES if "MiB" in cause else 0) + 5 * 2**20
