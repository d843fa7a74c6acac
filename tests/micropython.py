"""Runs a script on the page's MicroPython, with the page's own bytecode, and on CPython."""

import contextlib
import functools
import io
import json
import subprocess
import textwrap
from pathlib import Path

import deno

from tilewise.web.build.bytecode import bytecode

_RUNNER = Path(__file__).with_suffix(".js")


@functools.cache
def _files():
    return {path: list(code) for path, code in bytecode().items()}


def on_micropython(*scripts):
    """What the scripts print. They share their globals; garbage is collected between them."""
    request = {"files": _files(), "scripts": [textwrap.dedent(script) for script in scripts]}
    done = subprocess.run(
        [deno.find_deno_bin(), "run", "--quiet", "--allow-read", _RUNNER],
        input=json.dumps(request),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def on_cpython(*scripts):
    names = {}
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        for script in scripts:
            exec(textwrap.dedent(script), names)
    return printed.getvalue()


def on_both(*scripts):
    """The scripts print one JSON value a line: those from MicroPython, and those from CPython."""
    return [
        [json.loads(line) for line in run(*scripts).split("\n") if line]
        for run in (on_micropython, on_cpython)
    ]
