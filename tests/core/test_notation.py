import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import boards
from tilewise import Board, TilewiseError
from tilewise.core.errors import BoardError, LimitError, ScoreError
from tilewise.core.notation import parse_cells, parse_score, parse_tiles

CELLS = (0, 2, 0, 4, 0, 0, 0, 0, 1024, 0, 0, 65536, 8, 16, 2048, 0)

WRITTEN = {
    "slashes": "0 2 0 4/0 0 0 0/1024 0 0 65536/8 16 2048 0",
    "hex": "01020000a00g34b0",
    "hex in capitals, padded": "\ufeff 01020000A00G34B0\r\n",
    "a Python list": "[[0, 2, 0, 4], [0, 0, 0, 0],\n [1024, 0, 0, 65536], [8, 16, 2048, 0]]",
    "NumPy floats": "[[0. 2. 0. 4.]\n [0. 0. 0. 0.]\n [1024. 0. 0. 65536.]\n [8. 16. 2048. 0.]]",
    "marks for empty": ". 2 _ 4\r\n- - - -\r\n1K . . 65k\r\n8 16 2k -",
    "a spreadsheet": "\t2\t\t4\n\t\t\t\n1,024\t\t\t65,536\n8\t16\t2,048\t\n",
    "CSV with an empty line": ";2;;4\n;;;\n\n1.024;;;64k\n8;16;2048;",
    "one line with blanks": ",2,,4,,,,,1024,,,65536,8,16,2048,",
    "a terminal": "+--+--+\n|  | 2|  | 4|\n+--+--+\n| | | | |\n|1024| | |65536|\n|8|16|2048| |",
    "Markdown": "|0|2|0|4|\n|---|:-:|---|--:|\n|-|-|-|-|\n|1024|0|0|65536|\n|8|16|2048|0|",
    "boxes": "┌─┬─┐\n│ │2│ │4│\n├─┼─┤\n│ │ │ │ │\n│1024│ │ │65536│\n│8│16│2048│ │\n└─┴─┘",
    "full-width digits": "0 \uff12 0 \uff14/0 0 0 0/1024\u30000 0 65536/8\uff0c16 2048 0",
}


@pytest.mark.parametrize("text", WRITTEN.values(), ids=WRITTEN)
def test_a_board_reads_however_it_is_written(text):
    assert parse_cells(text) == CELLS
    assert parse_tiles(text) == [2, 4, 1024, 65536, 8, 16, 2048]


@given(boards, st.sampled_from([" ", ", ", "\t", ";", " | "]), st.sampled_from(["/", "\n", "\r"]))
def test_any_board_reads_back_with_any_separators(board, between, row_end):
    rows = [between.join(map(str, board.cells[at : at + 4])) for at in range(0, 16, 4)]
    assert Board.parse(row_end.join(rows)) == Board.parse(board.hex) == board


@given(boards)
def test_a_board_pasted_from_a_spreadsheet_keeps_its_blanks_in_place(board):
    cells = [str(tile or "") for tile in board.cells]
    assert Board.parse("\r\n".join("\t".join(cells[at : at + 4]) for at in (0, 4, 8, 12))) == board


def test_k_means_the_power_of_two():
    tiles = parse_tiles("1k 2k 4k 8k 16k 32k 64k 65K 128k 131k")
    assert tiles == [2**exponent for exponent in (10, 11, 12, 13, 14, 15, 16, 16, 17, 17)]


@pytest.mark.parametrize("text", ["16, 2x8, 4x4, 4x2", "16 2 × 8 4*4 4X2", "1x16,2x8,4x4,4x2,5x0"])
def test_counts_are_count_times_tile(text):
    assert parse_tiles(text) == [16, 8, 8, 4, 4, 4, 4, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_cells, "2 2 4 0/0 0 0 0/0 0 0 0/0 0 0", "this has 15"),
        (parse_cells, "2 2 4/0 0 0/0 0 0", "3×3"),
        (parse_cells, "2 2 3 0/0 0 0 0/0 0 0 0/0 0 0 0", '"3" is not a tile'),
        (parse_cells, "2 2 -4 0/0 0 0 0/0 0 0 0/0 0 0 0", '"-4" is not a tile'),
        (parse_cells, "112000000000001", "sixteen digits"),
        (parse_cells, "11200000000000z1", "'z' is not a digit"),
        (parse_cells, "", "this has 0"),
        (parse_cells, None, "is text"),
        (parse_tiles, "262144", "not a tile"),
        (parse_tiles, "3k", "not a tile"),
        (parse_tiles, "8x3", '"3" is not a tile'),
        (parse_tiles, "x8", "not a count"),
        (parse_tiles, "9x2 8x4", "this has 17"),
        (parse_tiles, "\x1b[2J", r'"\?" is not a tile'),
    ],
)
def test_a_refusal_names_its_cause(parse, text, cause):
    with pytest.raises(BoardError, match=cause):
        parse(text)


def test_text_too_long_for_a_board_is_refused():
    assert parse_tiles("2".ljust(10_000)) == [2]
    with pytest.raises(LimitError):
        parse_tiles("2".ljust(10_001))


@pytest.mark.parametrize(
    "text",
    [
        *("120168", " 120,168\n", "120 168", "120\xa0168", "120\u202f168", "120.168", "120'168"),
        *("1,20,168", "120168.0", "120,168.00", "120.168,00", "\uff11\uff12\uff10168"),
    ],
)
def test_a_score_reads_as_people_write_it(text):
    assert parse_score(text) == 120168


@pytest.mark.parametrize(
    "text", ["", "-4", "84.5", "20,16", "2016,8", "2e4", "8 4", "²", "9" * 5000]
)
def test_a_score_that_could_be_misread_is_refused(text):
    with pytest.raises(ScoreError, match="not a score"):
        parse_score(text)


@given(st.text("0124868kx×-+|,./\t\n []│─gİ", max_size=60) | st.text(max_size=20))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(TilewiseError):
        assert len(Board(parse_cells(text)).cells) == 16
    with contextlib.suppress(TilewiseError):
        assert all(tile > 1 and tile.bit_count() == 1 for tile in parse_tiles(text))
    with contextlib.suppress(TilewiseError):
        assert parse_score(text) >= 0
