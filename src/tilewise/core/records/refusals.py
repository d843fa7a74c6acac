"""What to say of a text that holds no game that Tilewise reads."""

from __future__ import annotations

from tilewise.core.errors import RecordError

ACCEPTED = (
    "Tilewise reads a typed board, a 2048verse replay, the original game's save, and its own "
    "records; the command tilewise fours also reads CSV with board and score columns."
)

_TYPE_IT = "Type its board and score instead."


def no_game(what: str = "This") -> RecordError:
    return RecordError(f"{what} is not a 2048 game. {ACCEPTED}")


def refuse_known_formats(head: str) -> None:
    """Raises RecordError if the start of a text shows what it is, and that is not read."""
    if any(mark < "\t" or "\x0e" <= mark < "\x1a" for mark in set(head)):
        raise RecordError(
            "This is binary data, such as a picture, a workbook or another program's replay, and "
            f"not a game that can be read. {ACCEPTED}"
        )
    if head.startswith("REPLAY_v"):
        raise RecordError(f"This is a 2048next replay, which Tilewise does not read. {_TYPE_IT}")
    if head.startswith(("http://", "https://")) and len(head.split()) == 1:
        raise RecordError("This is a link, not a game's own text. Open it in a browser.")
    if head in ("undefined", "null"):
        raise RecordError(
            f"There is no save in this: the original game deletes it when a game ends. {_TYPE_IT}"
        )


def refuse_known_json(text: str) -> None:
    """Raises RecordError for JSON that is known by its names to be something else."""
    if '"tilewise-history"' in text:
        raise RecordError(
            "This is an exported history, not one game. Import it in the History view of the page, "
            "where each game can be reviewed or downloaded."
        )
    if "org.andstatus.game2048" in text or '"finalBoard"' in text:
        raise RecordError(
            "This is a game of 2048 Open Fun Game (andstatus/game2048), whose format Tilewise "
            f"does not read. {_TYPE_IT}"
        )
    if not any(name in text for name in ("tilewise-record", "start_score", "grid")):
        raise no_game("This JSON" if text[0] in "[{" else "This")
