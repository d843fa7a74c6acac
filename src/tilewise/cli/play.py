"""`tilewise`: serve the game."""

from typing import Annotated

import typer

from tilewise import __version__
from tilewise.cli.engine_options import WeightsOption


def command(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="If it is busy, the next free one is used.")
    ] = 2048,
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets a phone on your network connect.")
    ] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the game in your browser.")] = True,
    weights: WeightsOption = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play, understand and improve at 2048. With no command, serve the game."""
    if version:
        print(f"tilewise {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        if weights:
            raise typer.BadParameter(f"put --weights after {context.invoked_subcommand}.")
        return

    import threading
    import webbrowser
    from contextlib import suppress

    from tilewise.web.addresses import network_addresses, own_address
    from tilewise.web.server import listen
    from tilewise.web.site import build_site

    with listen(build_site(weights), host, port) as server, suppress(KeyboardInterrupt):
        address = own_address(host, server.port)
        print(f"Tilewise is at {address}")
        for other in network_addresses(host, server.port):
            print(f"On a phone on the same network, open {other}")
        if port and server.port != port:
            print(f"Port {port} is busy. Browsers keep a saved game and Best for each port.")
        print("Ctrl+C stops it.", flush=True)
        if browser:
            # In a thread, because some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        # Once the page has loaded, so that the first hint seldom waits for the compiler.
        warming = threading.Timer(3, server.site.make_engine)
        warming.daemon = True
        warming.start()
        server.serve_forever()
