"""The spawns of whatever text a player brings: tiles, a board, a save, a replay or a record."""

from __future__ import annotations

from tilewise.core.errors import ScoreError
from tilewise.core.fours.counting import Spawns, count_spawns, score_range, spawns_of
from tilewise.core.notation import parse_board_or_tiles
from tilewise.core.records.reading import kind_of, read_game
from tilewise.core.records.typed import split_score
from tilewise.core.scores import parse_score


def count_text(text: str, score: str | None, way_out: str) -> Spawns:
    """The spawns of one game. A `score` must agree with any that the text holds.

    Raises TilewiseError; with no score at all, one whose message ends in `way_out`.
    """
    given = None if score is None else parse_score(score)
    if kind_of(text) == "typed":
        tiles, written = split_score(text)
        known = given if written is None else written
        if known is None:
            lowest, highest = score_range(parse_board_or_tiles(tiles)[0])
            raise ScoreError(
                f"The count needs the score, which for these tiles is from {lowest:,} to "
                f"{highest:,}. {way_out}"
            )
        spawns = count_spawns(tiles, known)
    else:
        spawns = spawns_of(read_game(text))
    if given not in (None, spawns.score):
        raise ScoreError(
            f"This game has its own score, {spawns.score:,}, not {given:,}. Leave the other out."
        )
    return spawns
