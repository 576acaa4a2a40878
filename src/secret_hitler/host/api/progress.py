"""Adding the progress in a saved file to a browser's own. Nothing is stored."""

from ...study.progress import Progress, merged
from .. import limits
from ..host import Host
from ..protocol.http import TwoProgresses
from .request import Request


async def merge(request: Request[Host]) -> Progress:
    asked = await request.body(TwoProgresses, 2 * limits.PROGRESS_BYTES)
    return merged(asked.kept, asked.brought)
