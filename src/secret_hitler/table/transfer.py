"""Moving a seat to another device, by a code that works once."""

from . import entries as c
from .errors import Refused
from .model import Table
from .moment import Moment


def arrive(table: Table, transfer: str, token: str, moment: Moment) -> list[c.Change]:
    for member in table.company:
        if member.transfer and member.transfer[0] == transfer and moment.now < member.transfer[1]:
            return [c.TokenReplaced(member.id, token)]
    raise Refused("bad_transfer", "That transfer code is wrong, used or expired.")
