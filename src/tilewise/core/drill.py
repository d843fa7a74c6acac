"""An endgame as a drill: each move is judged by the chances that Hint gives, and can be retried."""

from __future__ import annotations

from tilewise.core.board import checked_board
from tilewise.core.coach.advice import lead_needed
from tilewise.core.coach.endgames import endgame_of
from tilewise.core.errors import TilewiseError
from tilewise.core.game import Game
from tilewise.core.slides import DIRECTIONS
from tilewise.core.words import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.coach.advice import Advice
    from tilewise.core.turn import Turn

_BEST, _REPAIRED, _MISSED = 0, 1, 2
"""How a move stands. A repaired one was missed, and then found in a retry."""
_LETTERS = "udlrUDLRnswe"
"""In a log: each of DIRECTIONS, for each standing."""
_LOST = "x"
"""The last letter of the log of a `lost` drill."""
_LEAST_CHANCE = 0.01


class DrillError(TilewiseError):
    """A board that is no endgame, or a log that does not fit it."""


class Judgement:
    """What `played` did to the chance of `goal`: `best` leaves `highest`, and it leaves `chance`.

    It is no `miss` if Hint could not tell the two apart, or if it `wins` the drill.
    """

    def __init__(self, played: str, advice: Advice, wins: bool, retried: bool) -> None:
        chances = advice.chances
        self.played, self.best, self.goal, self.retried = played, advice.best, advice.goal, retried
        self.forced = len(chances) == 1
        self.chance, self.highest = chances[played], chances[advice.ranking[0]]
        behind = max(chances.values()) - self.chance > lead_needed(advice.cells, chances)
        self.miss = behind and self.chance < self.highest and not wins

    @property
    def verdict(self) -> Message:
        way = self.played
        if self.miss:
            return Message("miss", "{way:Direction} lowered your chance.", way=way)
        if self.forced:
            return Message("forced", "{way:Direction} was the only move.", way=way)
        if way == self.best:
            return Message("best", "{way:Direction} was best.", way=way)
        return Message("as-good", "{way:Direction} was as good as any.", way=way)

    @property
    def reason(self) -> Message:
        """The best move is named only once a retry has missed it too."""
        values = {"goal": self.goal, "chance": self.chance}
        if not self.miss:
            return Message("left", "The chance of {goal} after it: {chance:percent1}.", **values)
        if self.retried:
            return Message(
                "answer",
                "{best:Direction} was best: its chance of {goal} is {highest:percent1}.",
                best=self.best,
                goal=self.goal,
                highest=self.highest,
            )
        return Message(
            "fell",
            "The chance of {goal} fell from {highest:percent1} to {chance:percent1}.",
            highest=self.highest,
            **values,
        )


class Drill:
    """The `endgame` on a board, with spawns from `seed`. Given its `log`, it goes on from there.

    Moves are played at once and judged later, in order, so a player never waits for the engine.
    It is `lost` once its chance falls below 1%, where every move would count as best.
    Raises DrillError, SeedError or SizeError.
    """

    def __init__(self, board: Board, seed: int, log: str = "") -> None:
        endgame = endgame_of(checked_board(board).cells)
        if not endgame:
            raise DrillError(
                Message(
                    "no-endgame",
                    "A drill needs a block or snake of six large tiles, down to 256 or 512.",
                )
            )
        self.endgame, self.board = endgame, board
        self._seed = Game(seed, board).seed
        self._turns: list[Turn] = []
        self._standings: list[int] = []
        self._choices: set[int] = set()
        self._misses: set[int] = set()
        self.latest: Judgement | None = None
        self.lost, lost = False, log[1:].endswith(_LOST)
        for letter in log[:-1] if lost else log:
            standing, way = divmod(_LETTERS.find(letter), len(DIRECTIONS))
            if standing < 0 or not self.play(DIRECTIONS[way]):
                raise DrillError(Message("bad-log", "The moves in this link do not fit its drill."))
            self._note(standing)
        self.lost = lost and not self.won

    @property
    def won(self) -> bool:
        return self.endgame.is_won(self.board.cells)

    @property
    def over(self) -> bool:
        return self.won or self.lost or self.board.is_game_over()

    def play(self, direction: str) -> Turn | None:
        """None if nothing moves, or the drill is over."""
        game = Game(self._seed, self.board, moves=len(self._turns))
        turn = None if self.won or self.lost else game.move(direction)
        if turn:
            self._turns.append(turn)
            self.board = turn.board
        return turn

    @property
    def unjudged(self) -> Turn | None:
        """The turn that `judge` takes next."""
        judged = len(self._standings)
        return self._turns[judged] if judged < len(self._turns) and not self.lost else None

    def judge(self, advice: Advice) -> None:
        """Judge the `unjudged` turn by the advice for its board, if that has chances."""
        turn = self.unjudged
        if turn and advice.chances:
            retried, wins = self.retrying, self.endgame.is_won(turn.board.cells)
            before = self.latest.chance if self.latest else 0
            latest = self.latest = Judgement(turn.direction, advice, wins, retried)
            self._note(_MISSED if latest.miss else _REPAIRED if retried else _BEST)
            fell = latest.chance < _LEAST_CHANCE <= max(before, latest.highest)
            self.lost = fell and not self.won

    def _note(self, standing: int) -> None:
        index = len(self._standings)
        self._standings.append(standing)
        if len(self._turns[index].before.legal_moves()) > 1:
            self._choices.add(index)
            if standing != _BEST:
                self._misses.add(index)

    @property
    def tally(self) -> tuple[int, int]:
        """How many moves were best at the first try, and out of how many that were not forced."""
        return len(self._choices) - len(self._misses), len(self._choices)

    @property
    def last_miss(self) -> int | None:
        """The number, from 1, of the latest miss that no retry has repaired."""
        missed = [at for at, standing in enumerate(self._standings) if standing == _MISSED]
        return missed[-1] + 1 if missed else None

    def retry(self) -> None:
        """Go back to before the `last_miss`. It still counts, but the moves after it do not."""
        if number := self.last_miss:
            index = number - 1
            self.board, self.latest, self.lost = self._turns[index].before, None, False
            self._turns, self._standings = self._turns[:index], self._standings[:index]
            self._choices = {at for at in self._choices if at <= index}
            self._misses &= self._choices

    @property
    def retrying(self) -> bool:
        """Whether the next move to be judged was missed before."""
        return len(self._standings) in self._misses

    @property
    def log(self) -> str:
        """The judged moves, a letter each."""
        letters = [
            _LETTERS[standing * len(DIRECTIONS) + DIRECTIONS.index(turn.direction)]
            for turn, standing in zip(self._turns, self._standings)
        ]
        return "".join(letters) + _LOST * self.lost
