"""A club's members on the wire."""

from tests.wire import Player, get, http, post


class Member:
    def __init__(self, server, recovery, link=""):
        self.server, self.recovery, self.path = server, recovery, f"/api/clubs/{link}"

    async def do(self, type, **fields):
        return await post(self.server, self.path, {"type": type, **fields}, token=self.recovery)

    async def refused(self, type, **fields):
        answer = await http(self.server, "POST", self.path, {"type": type, **fields}, self.recovery)
        return answer.json().get("code")

    async def get(self, more=""):
        return await get(self.server, self.path + more, token=self.recovery)

    async def sit(self):
        """At their table of this round."""
        club = await self.get()
        [code] = [t["code"] for t in club["evening"]["tables"] if club["you"] in t["members"]]
        seat = await post(self.server, f"{self.path}/seat", {"code": code}, token=self.recovery)
        return await Player(self.server, code, seat["token"]).connect()


async def profile(server, name):
    return (await post(server, "/api/profiles", {"name": name}))["recovery"]


async def gather(servers, names, club="Tuesdays"):
    """They are spread over the servers, and all are here. The first organises."""
    servers = servers if isinstance(servers, list) else [servers]
    recovery = await profile(servers[0], names[0])
    founded = await post(
        servers[0], "/api/clubs", {"name": club, "organiser": names[0]}, token=recovery
    )
    members = [Member(servers[0], recovery, founded["link"])]
    for number, name in enumerate(names[1:], 1):
        server = servers[number % len(servers)]
        members.append(Member(server, await profile(server, name), founded["link"]))
        await members[-1].do("join", name=name, device=f"phone {number}")
    for member in members:
        await member.do("attend")
    return members
