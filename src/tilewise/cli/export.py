"""`tilewise export`: write the site for a static host."""

from pathlib import Path
from typing import Annotated

import typer

from tilewise.cli.engine_options import WeightsOption
from tilewise.cli.output import JsonFlag, print_json


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it does not exist.")],
    weights: WeightsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write the whole site, for any sub-path of any static host."""
    from tilewise.web.export import export_site
    from tilewise.web.site import build_site

    paths = export_site(build_site(weights), folder)
    size = sum(path.stat().st_size for path in paths)
    if as_json:
        print_json({"folder": str(folder), "files": len(paths), "bytes": size})
    else:
        print(f"Wrote {len(paths)} files, {size / 1e6:.1f} MB, to {folder}")
