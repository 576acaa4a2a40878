"""The relay of `deploy/cluster.yaml`, as a real coturn behind a NAT of loopback addresses."""

import asyncio
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.postgres import free_port
from tests.wire import eventually

PUBLIC, PRIVATE, NEIGHBOUR = "127.0.1.1", "127.0.2.1", "127.0.2.2"


def relay_options(**variables):
    """As Compose fills them in."""
    text = (Path(__file__).parents[2] / "deploy/cluster.yaml").read_text()
    text = re.sub(r"\$\{(\w+)(:[-?][^}]*)?\}", lambda use: variables[use[1]], text)
    text = re.sub(r"\$\{(\w+):\+([^}]*)\}", lambda use: variables[use[1]] and use[2], text)
    return re.findall(r"^      - (.*)", text.split("    command:\n")[1].split("\n\n")[0], re.M)


@pytest.mark.parametrize("nat", [f"{PUBLIC}/{PRIVATE}", ""])
def test_behind_nat_players_reach_each_other_and_not_the_private_network(nat, tmp_path):
    if not all(map(shutil.which, ("turnserver", "turnutils_uclient", "stdbuf"))):
        pytest.skip("coturn is not installed")
    port = free_port()
    given = dict.fromkeys(("POSTGRES_PASSWORD", "PROXY_SUBNET", "PROXY_SUBNET_V6"), "")
    options = relay_options(DOMAIN="test", TURN_SECRET="secret", TURN_NAT=nat, **given)
    options += [f"--{name}={tmp_path / name}" for name in ("pidfile", "log-file", "db")]
    options += [f"--listening-ip={PRIVATE}", f"--relay-ip={PRIVATE}", f"--listening-port={port}"]
    options += ["--allow-loopback-peers", "--denied-peer-ip=127.0.2.0-127.0.2.255"]
    options += ["--cli-password=unused", f"--cli-port={free_port()}"]  # loopback peers need one

    async def listening():
        with socket.socket() as probe:
            return probe.connect_ex((PRIVATE, port)) == 0

    def answer_to_binding(peer):
        client = f"turnutils_uclient -v -c -n 1 -W secret -L 127.0.0.1 -p {port} -e {peer}"
        command = ["stdbuf", "-oL", *client.split(), PRIVATE]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
            answer = next(line for line in player.stdout if re.search("success: |bind: ", line))
            player.kill()
        return answer

    with subprocess.Popen(["turnserver", *options], stdout=subprocess.DEVNULL) as relay:
        try:
            asyncio.run(eventually(listening))
            assert "success" in answer_to_binding(PUBLIC)
            assert "403" in answer_to_binding(NEIGHBOUR)
            # Its own address is opened only for the sake of the NAT.
            assert ("success" if nat else "403") in answer_to_binding(PRIVATE)
        finally:
            relay.kill()
