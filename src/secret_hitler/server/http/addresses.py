"""Which page an address means, as people type it and as messengers cut it out of a sentence."""

import re
import unicodedata

from ...host import credentials

WITH_PARTS = ("replays", "puzzles", "learn", "clubs")
SECTIONS = (
    *("tv", "tables", "profile", "leaderboard", "rules", "solo", "games", "phone", "box", "moved"),
    *("sets", *WITH_PARTS),
)
_PART = re.compile(r"[\w-]+", re.ASCII)


def page_meant(path: str) -> str | None:
    parts = [part for part in unicodedata.normalize("NFKC", path).split("/") if _letters(part)]
    if not parts:
        return "/"
    section = _letters(parts[0]).lower()
    if len(parts) == 1:
        if section in SECTIONS:
            return f"/{section}"
        if section in ("t", "indexhtml"):
            return "/"
        # Without /t/, a word such as "admin" is no code.
        code = credentials.as_table_code(parts[0])
        return f"/t/{code}" if code and credentials.could_be_issued(code) else None
    if len(parts) > 2:
        return None
    if section in ("t", "tv") and (code := credentials.as_table_code(parts[1])):
        return f"/{section}/{code}"
    if section in WITH_PARTS and (id := _PART.search(parts[1])):
        return f"/{section}/{id[0]}"
    return None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)
