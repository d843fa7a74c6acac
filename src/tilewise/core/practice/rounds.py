"""Which puzzles a round asks, and what the answers so far say of the player."""

from __future__ import annotations

from tilewise.core.figures import counted
from tilewise.core.practice.deck import due_at
from tilewise.core.practice.puzzles import LEVELS, cost_of
from tilewise.core.practice.themes import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.practice.deck import Deck
    from tilewise.core.practice.puzzles import Puzzle

ROUND = 5
_MOST_DUE, _MOST_OWN = 3, 2
"""In a round that has other puzzles to ask."""
_RECENT, _CLEAR_CHANGE = 10, 0.25


def level_of(deck: Deck) -> int:
    """The level that suits the player, by their last answers."""
    rights = [right for _, _, right in deck.answers[-20:]]
    return 1 + (sum(rights[-10:]) >= 6) + (sum(rights[-10:]) >= 6 and sum(rights) >= 15)


def _from_the_set(deck: Deck, made: list[Puzzle]) -> list[Puzzle]:
    """New ones near the player's level, on varied themes; then those answered longest ago."""
    level, solved = level_of(deck), dict.fromkeys(THEMES + (None,), 0)
    for _, theme, right in deck.answers[-20:]:
        solved[theme] += right  # So a theme that is missed comes up more.
    ranks: list[tuple[int, int, int, int, int]] = []
    met: dict[tuple[str | None, int], int] = {}
    for place, puzzle in enumerate(made):
        view, kind = puzzle["view"], (puzzle["theme"], puzzle["level"])
        if deck.knows(view):
            ranks.append((LEVELS, view in deck.cards, deck.answered(view), 0, place))
        else:
            met[kind] = met.get(kind, 0) + 1
            order = THEMES.index(kind[0])
            ranks.append((abs(kind[1] - level), met[kind], solved[kind[0]], order, place))
    return [made[rank[-1]] for rank in sorted(ranks)[:ROUND]]


def choose_round(
    deck: Deck, made: list[Puzzle], now: int, theme: str | None = None, game: str | None = None
) -> list[Puzzle]:
    """ROUND puzzles: some that are due, the player's newest mistakes, and some of the `made` set.

    With a `game`, its costliest mistakes come first. The rest are on the `theme`, or else on that
    of the game's worst mistake.
    """

    def first(ranks: list[tuple[int, float, str]]) -> list[Puzzle]:
        return [deck.cards[view]["puzzle"] for _, _, view in sorted(ranks)[:ROUND]]

    cards = [(view, card, card["puzzle"]) for view, card in deck.cards.items()]
    wanted = first(
        [(0, -cost_of(p), view) for view, _, p in cards if game and p.get("game") == game]
    )
    theme = theme or (wanted[0]["theme"] if wanted else None)
    due, own = [], []
    for view, card, puzzle in cards:
        if theme and puzzle["theme"] != theme:
            continue
        if card["gap"] is None:
            own.append((-card["since"], -cost_of(puzzle), view))
        elif due_at(card) <= now:
            due.append((due_at(card), 0.0, view))
    returning, mistakes = first(due), first(own)
    wanted += returning[:_MOST_DUE] + mistakes[:_MOST_OWN]
    from_set = _from_the_set(deck, [one for one in made if not theme or one["theme"] == theme])
    wanted += [one for one in from_set if not deck.knows(one["view"])]
    chosen: list[Puzzle] = []
    for puzzle in wanted + returning + mistakes + from_set:
        if all(puzzle["view"] != other["view"] for other in chosen):
            chosen.append(puzzle)
    return chosen[:ROUND]


class Standing:
    """How the player does on a theme.

    `faults` counts its latest misses, and its mistakes in games that wait to be asked. `trend`
    is 1 or -1 if the latest answers are clearly better or worse than those before them, else 0.
    """

    def __init__(self, deck: Deck, theme: str) -> None:
        self.theme = theme
        rights = [right for _, asked, right in deck.answers if asked == theme][-2 * _RECENT :]
        self.rights = rights[-_RECENT:]
        puzzles = [card["puzzle"] for card in deck.cards.values() if card["gap"] is None]
        waiting = len([puzzle for puzzle in puzzles if puzzle["theme"] == theme])
        self.faults = self.rights.count(False) + waiting
        half, self.trend = len(rights) // 2, 0
        notes = [f"{sum(rights)} of {len(rights)} solved"] if rights else []
        if half >= 3:
            before, lately = sum(rights[-2 * half : -half]), sum(rights[-half:])
            if abs(lately - before) >= max(2, _CLEAR_CHANGE * half):
                self.trend = 1 if lately > before else -1
            change = ("much as before", f"up from {before}", f"down from {before}")[self.trend]
            notes = [f"{lately} of the last {half} solved, {change}"]
        if waiting:
            notes.append(f"{counted(waiting, 'mistake')} from your games to try")
        self.text = "; ".join(notes) or "Not tried yet"


def standings(deck: Deck) -> list[Standing]:
    """Every theme, with what the player gets wrong most first."""
    every = [Standing(deck, theme) for theme in THEMES]
    return sorted(every, key=lambda one: (-one.faults, THEMES.index(one.theme)))
