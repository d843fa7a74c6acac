"""The page's JavaScript and CSS, bundled by esbuild, which deno fetches and runs."""

import json
import subprocess
from pathlib import Path

import deno

STATIC = Path(__file__).parents[1] / "static"
PROJECT = Path(__file__).parents[4]
"""The clone, with deno.json, deno.lock and the npm packages that they name."""


def _find_deno() -> str:
    try:
        return str(deno.find_deno_bin())
    except FileNotFoundError:  # pip's isolated build keeps it outside the environment, on PATH.
        return "deno"


def bundled() -> dict[str, str]:
    """The text of each of esbuild.js's outputs, by its name."""
    script = Path(__file__).with_name("esbuild.js")
    command = [_find_deno(), "run", "--frozen", "--quiet", "--allow-all"]
    return dict(json.loads(subprocess.check_output([*command, script, STATIC], cwd=PROJECT)))
