"""Build hook: puts the page's npm packages into the package, so that nobody needs Node."""

import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

VENDORED = {
    "micropython.mjs": "@micropython/micropython-webassembly-pyscript/micropython.mjs",
    "micropython.wasm": "@micropython/micropython-webassembly-pyscript/micropython.wasm",
    "uplot.js": "uplot/dist/uPlot.esm.js",
    "uplot.css": "uplot/dist/uPlot.min.css",
    "uplot-licence.txt": "uplot/LICENSE",
}
MINIFY = "deno run --frozen --quiet --allow-read --allow-env terser --module --compress --mangle --"


class VendorHook(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        subprocess.run(["deno", "install", "--frozen", "--quiet"], cwd=root, check=True)
        vendor = root / "src/tilewise/web/static/vendor"
        vendor.mkdir(exist_ok=True)
        for name, source in VENDORED.items():
            path = root / "node_modules" / source
            if path.suffix in (".js", ".mjs"):
                data = subprocess.check_output([*MINIFY.split(), path], cwd=root)
            else:
                data = path.read_bytes()
            (vendor / name).write_bytes(data)
