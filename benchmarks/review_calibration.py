"""Whether the review's grades are true and its advice helps. About ten minutes on one core.

python -m benchmarks.review_calibration [TRIAL ...] [--scale SHARE] [--seed N] [--weights FILE]
"""

import argparse
import itertools
import random
import statistics
from pathlib import Path

from benchmarks.measure import report
from tests.reviewing import rigged_game
from tilewise import Engine, Game, review_game
from tilewise.core.coach.orientation import infer_orientation
from tilewise.core.coach.ranking import ranked_moves
from tilewise.core.review.grades import FLAGGED, MISTAKES, floor_of
from tilewise.core.review.grading import FAST_DEPTH, FIRST_BOARD
from tilewise.lab.batches import play_games
from tilewise.lab.estimates import mean_estimate, share
from tilewise.lab.games import Start
from tilewise.lab.players import Player
from tilewise.lab.simulation import play

PLAYOUT_SEEDS = 10**9
"""Playouts take seeds from here up, so that none knows the spawns of the game under review."""


def mean_of(values):
    return mean_estimate(statistics.fmean(values), statistics.pvariance(values), len(values))


def percent(estimate, digits=0):
    low, high = estimate.interval or (estimate.value,) * 2
    return f"{estimate.value:.{digits}%} ({low:.{digits}%} to {high:.{digits}%})"


def part(hits, count):
    return f"{hits} of {count}, {percent(share(hits, count))}" if count else "none"


def show(case, result):
    report("review", "Python", case, result)


class Trials:
    def __init__(self, scale, seed, weights):
        self.scale, self.seed, self.weights = scale, seed, weights
        self.engine = Engine(weights)

    def count(self, usual):
        return max(2, round(usual * self.scale))

    def engine_player(self, depth=1, noise=0.0):
        return Player("engine", depth=depth, noise=noise, weights=self.weights)

    def reviews(self, player, games):
        for seed in range(self.seed, self.seed + self.count(games)):
            yield review_game(play(player, seed), self.engine)

    def ranking(self):
        """Mean loss and accuracy put players in their true order."""
        players = [*map(Player, ("random", "greedy", "corner")), Player("coach", noise=0.03)]
        players += self.engine_player(noise=0.1), Player("coach"), self.engine_player()
        for player in players:
            rows = [(r.mean_loss, r.accuracy, r.score) for r in self.reviews(player, 100)]
            losses, accuracies, scores = zip(*rows, strict=True)
            show(
                f"mean loss of {player.name}, {len(rows)} games",
                f"{percent(mean_of(losses), 3)}; accuracy {statistics.fmean(accuracies):.1f}; "
                f"score {statistics.fmean(scores):,.0f}",
            )

    def advice(self):
        """From the turning point, a weak player does better after the suggested move."""
        for name, games, playouts in ("corner", 200, 1000), ("coach", 30, 100):
            player, gains, fatal = Player(name), [], 0
            records = (play(player, seed) for seed in itertools.count(self.seed))
            lost = (record for record in records if 256 <= record.end()[0].best_tile <= 1024)
            for record in itertools.islice(lost, self.count(games)):
                review = review_game(record, self.engine)
                fatal += bool(review.fatal_move)
                if move := review.turning_point:
                    own, suggested = (
                        sum(points_after(player, move.board, way, range(playouts)))
                        for way in (move.played, move.best)
                    )
                    gains.append(suggested / max(own, 1) - 1)
            show(f"{name}: games with a fatal move", part(fatal, self.count(games)))
            show(f"{name}: games with a turning point", part(len(gains), self.count(games)))
            if gains:
                show(
                    f"{name}: the suggestion scores more, over {playouts:,} playouts",
                    f"{part(sum(gain > 0 for gain in gains), len(gains))}; "
                    f"median gain {statistics.median(gains):.0%}",
                )

    def planted(self):
        """Bad moves planted in the engine's games, and confirmed by playouts, are flagged.

        The planted move is the coach's last choice on a crowded board, so the grader has no say.
        """
        player, draw, grades, tried = self.engine_player(), random.Random(self.seed), [], 0
        while len(grades) < self.count(40):
            seed, tried = self.seed + tried, tried + 1
            turns = [turn for turn in play(player, seed).turns() if self.can_plant(turn)]
            if not turns:
                continue
            turn = draw.choice(turns)
            bad = last_choice(turn.before)
            # A short trial picks out the likely ones; only fresh seeds confirm them.
            if proves_worse(player, turn, bad, range(12), lambda gap: gap.value) and proves_worse(
                player, turn, bad, range(12, 112), lambda gap: gap.interval[0]
            ):
                game = Game(seed, turn.before)
                game.move(bad)
                grades.append(review_game(game, self.engine).moves[0].grade)
        flagged = sum(grade in FLAGGED for grade in grades)
        mistakes = sum(grade in MISTAKES for grade in grades)
        show(f"planted moves flagged, of those confirmed in {tried}", part(flagged, len(grades)))
        show("planted moves called mistakes or blunders", part(mistakes, len(grades)))

    def can_plant(self, turn):
        board = turn.before
        return (
            board.cells.count(0) <= 3
            and 512 <= board.best_tile <= self.engine.known_tile
            and last_choice(board) != turn.direction
        )

    def deeper(self):
        """Mistakes are still at least inaccuracies two levels deeper."""
        players = (Player("corner"), 40), (Player("coach"), 8), (self.engine_player(1, 0.1), 8)
        for player, games in players:
            mistakes = [move for r in self.reviews(player, games) for move in r.mistakes]
            floor = floor_of(self.engine.values([FIRST_BOARD], FAST_DEPTH)[0])
            for move in mistakes:
                move.judge(self.engine.values([move.board], move.depth + 2)[0], 0, floor)
            upheld = sum(move.grade in FLAGGED for move in mistakes)
            show(f"mistakes of {player.name} upheld", part(upheld, len(mistakes)))

    def luck(self):
        """A fair dealer's luck averages nothing, and a rigged one's shows as luck, not as loss."""
        for player, games in (Player("corner"), 1000), (self.engine_player(1, 0.1), 100):
            totals = [review.luck for review in self.reviews(player, games)]
            show(f"luck of {player.name}, {len(totals):,} games", percent(mean_of(totals), 1))
        seeds = range(self.seed, self.seed + self.count(20))
        rigged = [review_game(rigged_game(self.engine, seed), self.engine) for seed in seeds]
        blamed = sum(review.luck < -review.loss for review in rigged)
        show(
            f"the engine against the worst spawns, {len(rigged)} games",
            f"luck {percent(mean_of([review.luck for review in rigged]))}; "
            f"loss {percent(mean_of([review.loss for review in rigged]))}; "
            f"the tiles are blamed in {blamed}",
        )


def points_after(player, board, direction, seeds):
    """What `player` goes on to score from this move, on each seed."""
    points = []
    for seed in seeds:
        seed += PLAYOUT_SEEDS + (hash(board) & 0xFFFFF) * 10_000
        turn = Game(seed, board).move(direction)
        start = Start(turn.board, turn.points, moves=1)
        points.append(int(play_games(player, start, False, range(seed, seed + 1)).scores[0]))
    return points


def last_choice(board):
    return ranked_moves(board.cells, infer_orientation(board.cells))[-1]


def proves_worse(player, turn, bad, seeds, figure):
    """Whether this figure of the share that `bad` gives up in playouts is a real loss."""
    own, planted = (points_after(player, turn.before, way, seeds) for way in (turn.direction, bad))
    scale = max(1, statistics.fmean(own))
    return figure(mean_of([(a - b) / scale for a, b in zip(own, planted, strict=True)])) >= 0.05


def main():
    names = ["ranking", "advice", "planted", "deeper", "luck"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=f"any of {', '.join(names)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="share of the usual games to play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path)
    options = parser.parse_args()
    trials = Trials(options.scale, options.seed, options.weights)
    for name in options.trials or names:
        getattr(trials, name)()


if __name__ == "__main__":
    main()
