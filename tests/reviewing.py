"""Games and engines made for putting the review to the test."""

from tilewise import Board, Game, Record
from tilewise.core.spawns import with_tile


def played_by(choose, seed, moves=10**6, board=None):
    """A game in which `choose(board)` makes up to this many moves."""
    game = Game(seed, board)
    while not game.over and game.moves < moves:
        game.move(choose(game.board), ms=100 + game.moves % 7 * 150)
    return game


def corner_game(seed, moves=10**6):
    def first_legal(board):
        return next(way for way in ("down", "left", "right", "up") if board.slide(way))

    return played_by(first_legal, seed, moves)


def rigged_game(engine, seed):
    """The engine's game against a dealer who always deals the spawn that it values least."""
    board = Game(seed).board
    record = Record(board)
    while values := engine.values([board], 3)[0]:
        direction = max(values, key=values.get)
        slid = board.slide(direction).board
        spawns = [(cell, tile) for cell in slid.empty_cells() for tile in (2, 4)]
        boards = [Board(with_tile(slid.cells, *spawn)) for spawn in spawns]
        worth = [max(values.values(), default=0) for values in engine.values(boards, 2)]
        worst = worth.index(min(worth))
        record.append(direction, *spawns[worst])
        board = boards[worst]
    return record


class ScriptedEngine:
    """Values every legal move at 1,000, less the share `losses(board, depth)` gives for it."""

    def __init__(self, losses=lambda board, depth: {}, known_tile=131072):
        self.losses, self.known_tile, self.asked = losses, known_tile, []

    def values(self, boards, depth):
        self.asked += [(board, depth) for board in boards]
        return [
            {way: 1000 * (1 - self.losses(board, depth).get(way, 0)) for way in board.legal_moves()}
            for board in boards
        ]
