"""The package's own Python, compiled for the page's MicroPython."""

import ast
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

_PACKAGE = Path(__file__).parents[2]


class _RunTimeOnly(ast.NodeTransformer):
    """Drops what MicroPython has no use for, or no module for: docstrings and types."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt) and vars(node).get("body") == []:
            vars(node)["body"] = [ast.Pass()]
        return node


def _compiled(name: str, module: ast.Module) -> bytes:
    # Through files, since on Windows mpy-cross's standard streams are in text mode.
    with tempfile.TemporaryDirectory() as folder:
        source, code = Path(folder, "source.py"), Path(folder, "code.mpy")
        source.write_bytes(ast.unparse(module).encode())
        # By bare names, since there it cannot open a path with letters outside the code page.
        options = ["-O3", "-s", Path(name).stem, "-o", code.name, source.name]
        subprocess.run([mpy_cross.mpy_cross, *options], cwd=folder, check=True)
        return code.read_bytes()


def bytecode() -> dict[str, bytes]:
    """Each module of `core` and `web/api`, by its path.

    MicroPython takes any folder for a package, so only `__init__` files with code are sent.
    """
    files = {}
    for path in sorted([*_PACKAGE.glob("core/**/*.py"), *_PACKAGE.glob("web/api/**/*.py")]):
        name = path.relative_to(_PACKAGE.parent).with_suffix(".mpy").as_posix()
        module = _RunTimeOnly().visit(ast.parse(path.read_bytes()))
        if module.body:
            files[name] = _compiled(name, module)
    return files


def pack(files: dict[str, bytes]) -> bytes:
    """As runtime.js reads it: a line of JSON with each file's path and size, then the files."""
    sizes = [(name, len(code)) for name, code in files.items()]
    return b"".join([json.dumps(sizes, separators=(",", ":")).encode(), b"\n", *files.values()])
