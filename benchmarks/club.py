"""Times a large club's requests over HTTP.

Usage: python -m benchmarks.club [--members N] [--games N] [--postgresql]
"""

import argparse
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import httpx2
from sqlalchemy import NullPool, create_engine, insert, update

from secret_hitler import Rules
from secret_hitler.club.model import Result, ScoredSeat, Scoresheet
from secret_hitler.engine.terms import Reason
from secret_hitler.server.store.rows import to_json
from secret_hitler.server.store.schema import club_results, clubs
from tests.postgres import Postgres
from tests.servers import Server

REASONS: tuple[Reason, ...] = ("liberal_policies", "fascist_policies", "hitler_elected")
REPEATS = 9


def add_games(database: str, club: str, members: int, games: int) -> None:
    random, rows = Random(1), []
    for n in range(games):
        players = random.sample(range(members), random.randint(5, min(10, members)))
        seats = tuple(map(ScoredSeat, players, Rules.official(len(players)).roles))
        pairs = [random.sample(range(len(seats)), 2) for _ in range(12)]
        score, nominations = (
            Scoresheet(seats, random.choice(REASONS)),
            tuple((a, b) for a, b in pairs),
        )
        result = Result(f"{n}", 1e9 + n, 1, score, nominations=nominations)
        rows.append({"club": club, "id": result.id, "scored": n + 1, "body": to_json(result)})
    with create_engine(database, poolclass=NullPool).begin() as connection:
        connection.execute(insert(club_results), rows)
        connection.execute(update(clubs).values(scored=games))


def measure(server: Server, client: httpx2.Client, members: int, games: int) -> None:
    times: dict[str, list[float]] = {}

    def ask(what: str, path: str, bearer: str = "", **body: object) -> Any:
        began, headers = time.perf_counter(), {"Authorization": f"Bearer {bearer or 'none'}"}
        answer = client.request("POST" if body else "GET", path, json=body or None, headers=headers)
        times.setdefault(what, []).append(1000 * (time.perf_counter() - began))
        return answer.raise_for_status().json() if "csv" not in path else answer.raise_for_status()

    people = [ask("", "/api/profiles", name="A")["recovery"] for _ in range(members)]
    club = ask("", "/api/clubs", people[0], name="Large", organiser="Member 0")
    path, organiser = f"/api/clubs/{club['link']}", people[0]
    add_games(server.database, club["id"], members, games)
    ask("The first look after a start", path, organiser)
    for n, person in enumerate(people):
        ask("Joining", path, person, type="join", name=f"Member {n}")
        ask("I'm here", path, person, type="attend")
    after = ""
    for n in range(REPEATS):
        seated = ask(
            "Seating everybody", path, organiser, type="seat_round", after=after, anyway=True
        )
        after = seated["evening"]["tables"][0]["code"]
        ask("The club's page", path, organiser)
        ask("A season's standings", f"{path}/season", organiser)
        ask("The latest games", f"{path}/games", organiser)
        ask("A member's record", f"{path}/record?member={n}", organiser)
        ask("The CSV", f"{path}/results.csv", organiser)
    print("| Request | Median, ms | Slowest, ms |\n|---|---|---|")
    for what, taken in times.items():
        if what:
            print(f"| {what} | {median(taken):.0f} | {max(taken):.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=200)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--postgresql", action="store_true")
    args = parser.parse_args()
    with ExitStack() as stack:
        if args.postgresql:
            database = stack.enter_context(Postgres()).new_database()
        else:
            database = f"sqlite:///{Path(stack.enter_context(tempfile.TemporaryDirectory()), 'db')}"
        server = stack.enter_context(Server(database, rate_limits="off"))
        client = stack.enter_context(httpx2.Client(base_url=server.url, trust_env=False))
        measure(server, client, args.members, args.games)


if __name__ == "__main__":
    main()
