"""How true the engine's chances and stated losses are, against its own playouts to the goal."""

import argparse
import itertools
import random
from statistics import fmean, pvariance

from benchmarks.measure import percentile, report
from tests.reviewing import game_of, played_out
from tilewise import Board, Game, advise, review_game
from tilewise.core.coach.advice import ENGINE_DEPTH
from tilewise.core.review.grades import FLAGGED
from tilewise.engine.advice import chance_model, shipped_engine
from tilewise.lab.estimates import mean_estimate

FIRST_SEED = 3_000_000
GOALS = 4096, 8192, 16384, 32768
ROOMY, LARGEST = 5, 12


def engine_game(seed):
    """Weaker than the reference, and with slips that it has to live with."""
    game = Game(seed)
    for direction in shipped_engine().play(seed, depth=1, noise=0.0005).directions:
        game.move(direction)
    return game


def shaken_game(seed):
    """Its boards are left in disorder by a burst of random moves after every thousand."""
    game = Game(seed)
    while not game.over:
        noise, moves = (0.15, 30) if game.moves % 1030 else (0, 1000)
        plan = shipped_engine().play(seed, 1, noise=noise, board=game.board, moves=game.moves)
        for direction in plan.directions[:moves]:
            game.move(direction)
    return game


def steady_game(seed):
    return game_of(chance_model(), "steady", seed)


def boards_before(goal, game_of_seed, choose):
    """One board from each game that got within one doubling of this goal."""
    for seed in itertools.count(FIRST_SEED + goal):
        turns = game_of_seed(seed).record.turns()
        if boards := [turn.before for turn in turns if 2 * turn.before.best_tile == goal]:
            yield choose(boards)


def accuracy(name, game_of_seed, goal, boards, games):
    """Any legal move of each board, as a hint states it."""
    errors, noise, choose = [], [], random.Random(goal).choice
    for board in itertools.islice(boards_before(goal, game_of_seed, choose), boards):
        way = choose(board.legal_moves())
        share = played_out(board, way, games)
        errors.append(100 * (shipped_engine().chances([board], ENGINE_DEPTH)[0][way] - share))
        noise.append(80 * (share * (1 - share) / games) ** 0.5)
    sizes = [abs(error) for error in errors]
    mean, (low, high) = mean_estimate(fmean(sizes), pvariance(sizes), boards)
    result = (
        f"mean {mean:.1f} ({low:.1f} to {high:.1f}), "
        f"95th percentile {percentile(sizes, 0.95):.1f}, bias {fmean(errors):+.1f}; "
        f"the playouts' own noise {fmean(noise):.1f}"
    )
    report("chance", "Python", f"error in points, {goal}, {boards} boards of {name}", result)


def against_playouts(case, losses, games):
    """`losses` has a stated loss, its board, and the better and the worse move."""
    real = [
        100 * (played_out(board, better, games) - played_out(board, worse, games))
        for _, board, better, worse in losses
    ]
    mean, (low, high) = mean_estimate(fmean(real), pvariance(real), len(real))
    stated = 100 * fmean(loss[0] for loss in losses)
    result = f"stated {stated:.1f} points; played out {mean:.1f} ({low:.1f} to {high:.1f})"
    report("chance", "Python", case, result)


def largest(losses):
    return sorted(losses, key=lambda loss: -loss[0])[:LARGEST]


def is_roomy(board: Board):
    return board.cells.count(0) >= ROOMY


def casual_losses(games):
    """The worst move of each roomy board, against the best."""
    turns = (
        game_of(chance_model(), "casual", FIRST_SEED + seed).record.turns() for seed in range(games)
    )
    boards = [turn.before for turn in itertools.chain(*turns) if is_roomy(turn.before)]
    for board, chances in zip(boards, shipped_engine().chances(boards, ENGINE_DEPTH), strict=True):
        better, worse = max(chances, key=chances.get), min(chances, key=chances.get)
        yield chances[better] - chances[worse], board, better, worse


def reviewed_moves(games):
    """Those of steady games that made a 4096."""
    long = (
        game
        for game in map(steady_game, itertools.count(FIRST_SEED))
        if game.board.best_tile >= 4096
    )
    return [move for game in itertools.islice(long, games) for move in review_game(game).moves]


def losses_of(moves):
    return [(move.loss, move.board, move.best, move.played) for move in moves]


def following(games):
    made = 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Game(seed, Board.parse("000000001100c432"))
        while not game.over and game.board.best_tile < 8192:
            game.move(advise(game.board, "bottom-left", "row").best)
        made += game.board.best_tile >= 8192
    report(
        "chance", "Python", "the recommended move, from a new 4096", f"8192 in {made} of {games}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=20, help="for each goal and player")
    parser.add_argument("--playouts", type=int, default=200, help="for each move")
    options = parser.parse_args()
    following(50)
    moves = reviewed_moves(12)
    roomy = losses_of(move for move in moves if is_roomy(move.board))
    flagged = losses_of(move for move in moves if move.grade in FLAGGED)
    for case, losses in {
        "the largest losses on roomy boards of 12 casual games": largest(casual_losses(12)),
        "the largest on roomy boards of 12 reviewed games": largest(roomy),
        f"60 of their {len(flagged)} flagged moves": random.Random(0).sample(flagged, 60),
    }.items():
        against_playouts(case, losses, options.playouts)
    for goal in GOALS[:2]:
        accuracy("the steady player", steady_game, goal, options.boards, options.playouts)
        accuracy("a shaken expert", shaken_game, 2 * goal, options.boards, options.playouts)
    for goal in GOALS:
        accuracy("an expert", engine_game, goal, options.boards, options.playouts)


if __name__ == "__main__":
    main()
