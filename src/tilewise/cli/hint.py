"""`tilewise hint`: the engine's best move, and the value of each."""

from tilewise.cli.engine_options import DepthOption, MsOption, WeightsOption
from tilewise.cli.files import BoardArgument, board_of
from tilewise.cli.output import JsonFlag, board_text, console, print_json
from tilewise.core.errors import BoardError


def command(
    board: BoardArgument,
    depth: DepthOption = None,
    ms: MsOption = None,
    weights: WeightsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the best move, and the points that each move can expect."""
    from tilewise.engine.engine import HINT_DEPTH, Engine, checked_effort

    position = board_of(board)
    if not position.best_tile:
        raise BoardError("This board has no tile, so there is nothing to move.")
    checked_effort(depth, ms, HINT_DEPTH)
    engine = Engine(weights)
    hint, downgraded = engine.hint(position, depth, ms), position.best_tile > engine.known_tile
    if as_json:
        print_json({"board": position.hex, **hint.as_dict(), "downgraded": downgraded})
        return

    out = console()
    out.print(board_text(position), end="\n\n")
    if hint.best is None:
        out.print("The game is over: no move changes the board.")
        return
    out.print(f"Best move: {hint.best} (depth {hint.depth})\n", style="bold")
    out.print(
        f"{'Move':<6}{'Further points':>16}{'Behind':>10}{'Dies next spawn':>18}", style="dim"
    )
    for way, value in sorted(hint.values.items(), key=lambda item: -item[1]):
        behind = "" if way == hint.best else f"{hint.values[hint.best] - value:,.0f}"
        out.print(f"{way:<6}{value:>16,.0f}{behind:>10}{hint.death[way]:>18.0%}")
    if downgraded:
        out.print(f"\nWith a tile above {engine.known_tile}, these values only rank the moves.")
