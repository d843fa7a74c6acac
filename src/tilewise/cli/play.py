"""`tilewise`: serve the game."""

from typing import Annotated

import typer

from tilewise import __version__


def command(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="If it is busy, the next free one is used.")
    ] = 2048,
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets a phone on your network connect.")
    ] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the game in your browser.")] = True,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play, understand and improve at 2048. With no command, serve the game."""
    if version:
        print(f"tilewise {__version__}")
        raise typer.Exit
