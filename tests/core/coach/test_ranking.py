import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.coaching import HOME, cells, coached_game
from tests.strategies import boards
from tilewise import Game, TilewiseError
from tilewise.core.coach import ranking
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.core.coach.ranking import best_move, ranked_moves
from tilewise.core.coach.scores import IDEAS


@given(boards, st.sampled_from(ORIENTATIONS), st.sets(st.sampled_from(IDEAS)).map(tuple))
def test_the_ranking_holds_the_legal_moves_and_starts_with_the_best(board, orientation, without):
    moves = ranked_moves(board.cells, orientation, without)
    assert sorted(moves) == sorted(board.legal_moves())
    assert best_move(board.cells, orientation, without) == (moves[0] if moves else None)


@pytest.mark.parametrize(
    ("text", "best"),
    [
        pytest.param(". . . ./. . . ./. . 2 ./. 256 64 8", "left", id="back to the corner"),
        pytest.param(". . . ./. . . 4/2 . . ./256 64 8 .", "down", id="fill the anchor row"),
        pytest.param("8 16 32 ./16 32 64 2/32 128 8 64/512 256 128 32", "up", id="survive"),
    ],
)
def test_the_best_move_is_the_guides(text, best):
    assert best_move(cells(text), HOME) == best


def test_following_the_coach_scores_five_times_a_fixed_priority():
    def fixed_priority(seed):
        game = Game(seed=seed)
        while any(game.move(way) for way in ("down", "left", "right", "up")):
            pass
        return game.score

    games = [coached_game(seed) for seed in range(20)]
    assert sum(game.score for game in games) > 5 * sum(map(fixed_priority, range(20)))
    assert sum(game.won for game in games) >= 12


@pytest.mark.parametrize("idea", IDEAS)
def test_each_idea_decides_some_moves(idea):
    positions = [turn.board.cells for turn in coached_game(0, moves=500).record.turns()]
    assert any(best_move(one, HOME) != best_move(one, HOME, (idea,)) for one in positions)


def test_an_unknown_idea_is_refused():
    with pytest.raises(TilewiseError, match="locked-row"):
        best_move(cells("1" * 16), HOME, ("luck",))


def test_forgetting_lines_changes_no_move(monkeypatch):
    expected = coached_game(3, moves=200).record.packed
    monkeypatch.setattr(ranking, "_REMEMBERED_LINES", 5)
    monkeypatch.setattr(ranking, "_judges", {})
    assert coached_game(3, moves=200).record.packed == expected
