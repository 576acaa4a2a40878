"""Addresses and links, as people type and paste them."""

import httpx2
import pytest

from secret_hitler.cli.remote.admission import Admission, CannotJoin
from secret_hitler.server.client_files import STATIC

built = pytest.mark.skipif(not (STATIC / "index.html").is_file(), reason="Build the client first.")


@pytest.fixture(scope="module")
def http(server):
    with httpx2.Client(trust_env=False, headers={"Host": "party.test"}) as client:
        yield lambda path, method="GET": client.request(method, server.url + path)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, "/t/BCDFG")
            for typed in (
                "/t/BCDFG)", "/t/BCDFG.", "/T/bcdfg", "/BCDFG", "/bcdfg/", "/t/BCDFG/",
                "//t//BCDFG", "/t/BCDFG/).", "/t/BCDFG%20come", "/t/BCDFG%E2%80%8B",
                "/t/%EF%BC%A2CDFG", "/t/B%20C%20D%20F%20G",
            )
        ),
        ("/TV", "/tv"),
        ("/Tv/bcdfg!", "/tv/BCDFG"),
        ("/Rules/", "/rules"),
        ("/t/", "/"),
        ("/index.html", "/"),
        ("/Replays/aB3-x_9).", "/replays/aB3-x_9"),
        ("/api/tables/?a=1", "/api/tables?a=1"),
        ("/healthz/", "/healthz"),
        ("//elsewhere.test/a.json/", "/elsewhere.test/a.json"),
    ],
)  # fmt: skip
def test_an_address_leads_to_the_page_meant_and_names_no_host(http, typed, meant):
    answer = http(typed)
    assert (answer.status_code, answer.headers["location"]) == (307, meant)


@built
@pytest.mark.parametrize(
    "path", ["/admin", "/t/BCDFGH", "/rules/more", "/a/b/c/", "/assets/gone.js", "/x%00%ff"]
)
def test_a_wrong_address_gets_our_own_page_with_status_404(http, path):
    answer = http(path)
    assert (answer.status_code, answer.text) == (404, http("/").text)
    assert answer.headers["content-type"].startswith("text/html")


def test_programs_still_get_their_errors_as_json(http):
    for method, path, status in [
        ("GET", "/api/nothing", 404),
        ("POST", "/nothing", 404),
        ("PATCH", "/api/tables", 405),
    ]:
        answer = http(path, method)
        assert (answer.status_code, answer.json()["code"]) == (status, "not_found")


@pytest.mark.parametrize(
    ("link", "origin"),
    [
        ("party.test:8000/t/bcdfg", "http://party.test:8000"),
        ("Come! (https://party.test/t/BCDFG).", "https://party.test"),
        ("<HTTPS://party.test/TV/BCDFG/>", "https://party.test"),
        ("http://[::1]:8000/BCDFG.", "http://[::1]:8000"),
        ("\u200ehttp://party.test/t/\uff22CD\u200bFG", "http://party.test"),
    ],
)
def test_a_bot_finds_its_table_in_a_pasted_message(link, origin):
    assert Admission.at(link) == (origin, "BCDFG")


def test_a_link_to_another_page_is_no_table():
    with pytest.raises(CannotJoin, match="looks like"):
        Admission.at("https://party.test/rules")
