"""The rules from Python, and the commands that serve and export the site."""

import subprocess
import tempfile
import time

from benchmarks.measure import TILEWISE, duration, report, time_call, time_command, time_first_run
from tilewise import Game


def corner_games(count):
    """Seeds and their moves, by the first legal of down, left, right and up."""
    games = []
    for seed in range(count):
        game = Game(seed)
        while any(game.move(way) for way in ("down", "left", "right", "up")):
            pass
        games.append((seed, [game.record[index][0] for index in range(game.moves)]))
    return games


def replay(games):
    for seed, directions in games:
        move = Game(seed).move
        for direction in directions:
            move(direction)


def time_to_serve():
    start = time.perf_counter()
    command = [TILEWISE, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        server.terminate()
        return time.perf_counter() - start


def main():
    for count in (1, 100, 1000):
        games = corner_games(count)
        moves = sum(len(directions) for _, directions in games)
        cost = time_call(lambda games=games: replay(games), repeats=3, memory=count < 1000)
        report(
            "play",
            "Python",
            f"Game.move, {moves:,} moves",
            f"{moves / cost.seconds:,.0f}/s; {cost}",
        )
    report("play", "command", "until it serves", duration(min(time_to_serve() for _ in range(3))))
    with tempfile.TemporaryDirectory() as folder:
        cost = time_first_run("export", folder)
        report("export", "command", "the first run, which compiles", cost)
        report("export", "command", "once the engine is compiled", time_command("export", folder))


if __name__ == "__main__":
    main()
