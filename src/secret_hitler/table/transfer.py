"""Moving a seat to another device, by a code that works once."""

from . import entries as c
from .errors import Refused
from .model import Table
from .moment import Moment


def arrive(
    table: Table, code: str, token: str, device: str | None, moment: Moment
) -> list[c.Change]:
    """The code, the new token and the device are hashed."""
    for member in table.company:
        offer = member.transfer
        if offer and offer.code == code and moment.now < offer.expires_at:
            if offer.used_by not in (None, device):
                break
            return [c.TokenReplaced(member.id, token, device)]
    raise Refused("bad_transfer", "That transfer code is wrong, used or expired.")
