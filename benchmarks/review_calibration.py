"""Whether the review's chances are true and its advice helps. About ten minutes on one core.

python -m benchmarks.review_calibration [TRIAL ...] [--scale SHARE] [--seed N] [--game FILE]

Each game is turned to one of the eight orientations, which the review has to infer. The truth is
whole playouts, on a seed that no review uses, in the corner where the game was built. A casual
player often builds in another than it was set, so suggestions are tried in that one too.
"""

import argparse
import random
import statistics
from pathlib import Path

from benchmarks.measure import report
from tests.coaching import HOME, SYMMETRIES
from tests.reviewing import check_reason, game_of, rigged_game, turned, until
from tilewise import Board, review_game
from tilewise.cli.files import read_text
from tilewise.core.coach.orientation import Orientation
from tilewise.core.figures import percent
from tilewise.core.records.reading import read_game
from tilewise.engine.chance import ChanceModel
from tilewise.lab.estimates import mean_estimate, share

PLAYERS = ("corner", "casual")
PLAYOUTS, PLAYOUT_SEED = 2000, 1_000_003
WORTH = 0.05


def part(hits):
    if not hits:
        return "none"
    low, high = share(sum(hits), len(hits)).interval
    interval = f"({percent(low, 1)} to {percent(high, 1)})"
    return f"{sum(hits)} of {len(hits)}, {percent(sum(hits) / len(hits), 1)} {interval}"


def points(values):
    mean = mean_estimate(statistics.fmean(values), statistics.pvariance(values), len(values))
    return "{:.1f} points ({:.1f} to {:.1f})".format(
        *[100 * x for x in (mean.value, *mean.interval)]
    )


def show(case, result):
    report("review", "Python", case, result)


class Trials:
    def __init__(self, scale, seed):
        self.scale, self.seed, self.model = scale, seed, ChanceModel()

    def seeds(self, usual):
        return range(self.seed, self.seed + max(2, round(usual * self.scale)))

    def reviews(self, player, games):
        """Each game's review, as far as a 2048, and the orientation that its player was set."""
        for seed in self.seeds(games):
            symmetry = SYMMETRIES[seed % 8]
            record = turned(until(game_of(self.model, player, seed).record, 2048), symmetry)
            yield review_game(record), Orientation(*symmetry.home)

    def truth(self, move, ways, orientation=None, games=PLAYOUTS):
        orientation = orientation or move.orientation
        views = [Board(orientation.view(move.board.cells))] * len(ways)
        ways = [orientation.in_view[way] for way in ways]
        return self.model.playouts(views, ways, games, PLAYOUT_SEED)

    def gain(self, move, orientation=None):
        played, best = self.truth(move, [move.played, move.best], orientation)
        return best - played

    def advice(self):
        """A mistake's suggestion raises the chance, and both figures that it states are right."""
        for player in PLAYERS:
            gains, meant, errors, by_symmetry = [], [], [], {}
            for review, home in self.reviews(player, 80):
                for move in review.mistakes:
                    played, best = self.truth(move, [move.played, move.best])
                    gains.append(best - played)
                    meant.append(gains[-1] if move.orientation == home else self.gain(move, home))
                    errors += [move.values[move.played] - played, move.values[move.best] - best]
                    by_symmetry.setdefault(home, []).append(gains[-1] >= WORTH)
            for where, found in ("", gains), (" in the corner it was set", meant):
                show(f"{player}: suggestions that gain 5{where}", part([g >= WORTH for g in found]))
                show(f"{player}: that lose 5{where}", part([g <= -WORTH for g in found]))
            worst = min(by_symmetry.values(), key=statistics.fmean)
            show(f"{player}: that gain 5, in the worst of the eight turnings", part(worst))
            show(f"{player}: error of a mistake's chances", points([abs(e) for e in errors]))

    def chances(self):
        """The chance that is stated for any move is right."""
        draw = random.Random(self.seed)
        for player in PLAYERS:
            errors = [
                abs(move.values[move.played] - self.truth(move, [move.played], games=4000)[0])
                for review, _ in self.reviews(player, 80)
                for move in draw.sample(review.moves, 3)
            ]
            show(f"{player}: error of any move's chance, {len(errors)} moves", points(errors))

    def diagnosis(self):
        """A lost game has a move to blame, with a reason, and playouts bear the blame out."""
        for player in PLAYERS:
            blamed, explained, upheld = [], [], []
            for review, _ in self.reviews(player, 200):
                if review.won:
                    continue
                point, fatal = review.turning_point, review.fatal_move
                blamed.append(bool(point or fatal))
                with_reason = [move for move in (point, fatal) if move and move.why]
                for move in with_reason:
                    check_reason(move)
                explained.append(bool(with_reason))
                # A fatal move's reason is an exact risk.
                upheld.append(bool(fatal or (explained[-1] and self.gain(point) > 0)))
            show(f"{player}: lost games with a turning point or fatal move", part(blamed))
            show(f"{player}: and a reason that the board bears out", part(explained))
            show(f"{player}: and upheld by playouts", part(upheld))

    def luck(self):
        """A fair dealer's luck averages nothing, and a rigged one gets the blame."""
        for player in (*PLAYERS, "steady"):
            reviews = [review for review, _ in self.reviews(player, 200)]
            luck = points([review.ledgers[0].luck for review in reviews])
            skill = points([review.ledgers[0].skill for review in reviews])
            accuracy = statistics.fmean([review.accuracy for review in reviews])
            show(f"{player}: luck in {len(reviews)} games", luck)
            show(f"{player}: skill, and accuracy", f"{skill}; {accuracy:.0f}")
            tiles = ["the tiles" in review.headline[0] for review in reviews if not review.won]
            show(f"{player}: losses blamed on the tiles, wholly or in part", part(tiles))
        records = [rigged_game(self.model, seed) for seed in self.seeds(20)]
        rigged = [review_game(one, corner=HOME.corner, along=HOME.along) for one in records]
        blamed = [review.headline == ["It was the tiles."] for review in rigged]
        show("the recommended moves against the worst spawns: it was the tiles", part(blamed))

    def game(self, file):
        """Each flag of one game, beside fresh playouts."""
        review = review_game(read_game(read_text(str(file))))
        print(review.summary, f"Accuracy {review.accuracy_text}.")
        for move in review.flagged:
            ways = [move.played, move.best]
            truths = self.truth(move, ways, games=4000)
            figures = [
                f"{way} {percent(move.values[way])} ({percent(truth)} in playouts)"
                for way, truth in zip(ways, truths, strict=True)
            ]
            print(move.number, move.board, move.grade, *figures, move.why, sep="; ")


def main():
    names = ["advice", "chances", "diagnosis", "luck"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=f"any of {', '.join(names)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="share of the usual games to play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", type=Path, help="check the flags of this game instead")
    options = parser.parse_args()
    trials = Trials(options.scale, options.seed)
    if options.game:
        trials.game(options.game)
    for name in options.trials or ([] if options.game else names):
        getattr(trials, name)()


if __name__ == "__main__":
    main()
