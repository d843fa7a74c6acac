"""Games written in other programs' formats, straight from their descriptions."""

import json
import string

SYMBOLS = string.digits + string.ascii_letters + bytes(range(0xC0, 0x100)).decode("latin-1") + "¤¾"


def vrs_entry(direction, cell, tile, band=0, count=0):
    row, column = divmod(cell, 4)
    number = ["up", "down", "left", "right"].index(direction) + 4 * (tile // 2 - 1)
    number += 16 * column + 128 * row + 1024 * band + 8192 * count
    return SYMBOLS[number // 16384] + SYMBOLS[number // 128 % 128] + SYMBOLS[number % 128]


def to_vrs(record):
    opening = [("up", cell, tile) for cell, tile in enumerate(record.start.cells) if tile]
    turns = [(*record[move], move % 3, move * 37 % 256) for move in range(len(record))]
    return "4x4-1_" + "".join(vrs_entry(*entry) for entry in opening + turns)


def to_save(board, score):
    def cell(x, y):
        tile = board.cells[4 * y + x]
        return {"position": {"x": x, "y": y}, "value": tile} if tile else None

    grid = {"size": 4, "cells": [[cell(x, y) for y in range(4)] for x in range(4)]}
    flags = {"over": False, "won": False, "keepPlaying": False}
    return json.dumps({"grid": grid, "score": score, **flags})
