"""`tilewise hint`: the move to play and why, each move's chance, and the engine's figures."""

from tilewise.cli.engine_options import DepthOption, MsOption, WeightsOption
from tilewise.cli.files import BoardArgument
from tilewise.cli.output import JsonFlag, board_text, console, print_json
from tilewise.cli.recommendation import AlongOption, CornerOption, position_of, print_advice
from tilewise.core.coach.advice import is_for_engine
from tilewise.core.coach.report import RATING_HEADINGS, RATING_NOTE, rating_rows
from tilewise.core.errors import BoardError
from tilewise.core.figures import percent


def command(
    board: BoardArgument,
    corner: CornerOption = None,
    along: AlongOption = None,
    depth: DepthOption = None,
    ms: MsOption = None,
    weights: WeightsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Recommend a move, with each move's chance of the goal and the engine's figures."""
    from tilewise.engine.advice import advise, shipped_engine
    from tilewise.engine.engine import HINT_DEPTH, Engine, checked_effort

    position, corner, along = position_of(board, corner, along)
    if not position.best_tile:
        raise BoardError("This board has no tile, so there is nothing to move.")
    checked_effort(depth, ms, HINT_DEPTH)
    advice = advise(position, corner, along)
    engine = Engine(weights) if weights else shipped_engine()
    hint, downgraded = engine.hint(position, depth, ms), position.best_tile > engine.known_tile
    if as_json:
        figures = {**hint.as_dict(), "downgraded": downgraded}
        print_json({"board": position.hex, "advice": advice.as_dict(), **figures})
        return

    out = console()
    out.print(board_text(position), end="\n\n")
    print_advice(out, advice)
    if advice.chances:
        held, planned = advice.orientation, not is_for_engine(position.cells)
        plan = f", building from the {held.corner} corner along the {held.edge}" if planned else ""
        out.print(f"\nChance of {advice.goal}{plan}", style="dim", soft_wrap=True)
        for way in advice.ranking:
            out.print(f"{way:<6}{percent(advice.chances[way]):>10}")
        if planned:
            out.print("If you build another way, give --corner and --along.", style="dim")
    if advice.best:
        out.print(f"\nThe engine's figures, at depth {hint.depth}", style="dim")
        for row in RATING_HEADINGS, *rating_rows(advice.ranking, hint.values, hint.death):
            out.print("{:<6}{:>10}{:>16}".format(*row))
        out.print(RATING_NOTE, style="dim")
