"""Writes a built site into a folder."""

import json
from contextlib import suppress
from pathlib import Path

from tilewise.core.errors import TilewiseError
from tilewise.web.site import Site

LISTING = "tilewise-export.json"
"""Names what an export wrote, so that the next one replaces that and nothing else."""


class ExportError(TilewiseError):
    """A folder that holds files which an export would overwrite."""


def _exported_before(folder: Path) -> set[Path]:
    try:
        names = json.loads((folder / LISTING).read_bytes())["files"]
        paths = {(folder / name).resolve() for name in names}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()
    return {path for path in paths if folder in path.parents}


def export_site(site: Site, folder: Path) -> list[Path]:
    """Write every file, in place of an earlier export's. Raises ExportError before any change."""
    folder = folder.resolve()
    files = {folder / name: site.read(name) or b"" for name in site.paths()}
    before = _exported_before(folder)
    for path in files:
        if path.exists() and path not in before:
            raise ExportError(
                f"{path} exists, and is not from an earlier export. Move it, or use another folder."
            )

    def write_listing(paths: set[Path]) -> None:
        names = sorted(path.relative_to(folder).as_posix() for path in paths)
        (folder / LISTING).write_text(json.dumps({"version": 1, "files": names}))

    folder.mkdir(parents=True, exist_ok=True)
    write_listing(before | files.keys())  # First, so that an export that is cut off can be rerun.
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    for path in before - files.keys():
        path.unlink(missing_ok=True)
        with suppress(OSError):
            for parent in path.parents:
                parent.rmdir()
    write_listing(set(files))
    return list(files)
