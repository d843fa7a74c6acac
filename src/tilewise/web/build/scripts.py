"""The page's JavaScript and CSS, bundled by esbuild, which deno fetches and runs."""

import json
import subprocess
from pathlib import Path

import deno

from tilewise.core.errors import TilewiseError

STATIC = Path(__file__).parents[1] / "static"
PROJECT = Path(__file__).parents[4]
"""The clone, with deno.json, deno.lock and the npm packages that they name."""


class BundleError(TilewiseError):
    """deno could not fetch the npm packages, or esbuild could not read a source."""


def _find_deno() -> str:
    try:
        return str(deno.find_deno_bin())
    except FileNotFoundError:  # pip's isolated build keeps it outside the environment, on PATH.
        return "deno"


def bundled() -> dict[str, str]:
    """The text of each of esbuild.js's outputs, by its name."""
    script = Path(__file__).with_name("esbuild.js")
    command = [_find_deno(), "run", "--frozen", "--quiet", "--allow-all"]
    done = subprocess.run([*command, script, STATIC], cwd=PROJECT, stdout=subprocess.PIPE)
    if done.returncode:
        raise BundleError("The page could not be built: see above. A first build needs a network.")
    return dict(json.loads(done.stdout))
