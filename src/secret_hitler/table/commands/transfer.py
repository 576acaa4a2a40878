"""Moving a seat to another device, by a code that works once."""

from ..errors import Refused
from ..model import changes as c
from ..model.context import Context
from ..model.table import Table


def arrive(
    table: Table, code: str, token: str, device: str | None, context: Context
) -> list[c.Change]:
    """The code, the new token and the device are hashed."""
    for member in table.active_members:
        offer = member.transfer
        if offer and offer.code == code and context.now < offer.expires_at:
            if offer.used_by not in (None, device):
                break
            return [c.TokenReplaced(member.id, token, device)]
    raise Refused("bad_transfer", "That transfer code is wrong, used or expired.")
