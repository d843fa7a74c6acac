"""The package's own Python, compiled for the page's MicroPython."""

import ast
import json
import subprocess
from pathlib import Path

import mpy_cross

_PACKAGE = Path(__file__).parents[1]
_FIRST_CALLS = ("tilewise/web/api/bridge.py", "tilewise/web/api/table.py")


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


def _imported_at_once(module: ast.Module) -> list[str]:
    """The files that importing this module may load: those that its top level names."""
    names = []
    for node in module.body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name.replace(".", "/") + ".py" for name in names]


def _bytecode(name: str, module: ast.Module) -> bytes:
    command = [mpy_cross.mpy_cross, "-O3", "-s", Path(name).stem, "-"]
    source = ast.unparse(module).encode()
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, check=True).stdout


def pack(bundle: dict[str, bytes]) -> bytes:
    """As python.js reads it: a line of JSON with each file's path and size, then the files."""
    sizes = [(name, len(code)) for name, code in bundle.items()]
    return b"".join([json.dumps(sizes, separators=(",", ":")).encode(), b"\n", *bundle.values()])


def bundles() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Bytecode by path: the modules that the first move needs, and all the others.

    MicroPython takes any folder for a package, so only `__init__` files with code are sent.
    """
    files = {
        path.relative_to(_PACKAGE.parent).as_posix(): path
        for folder in ("core", "web/api")
        for path in (_PACKAGE / folder).rglob("*.py")
    }
    modules = {
        name: _RunTimeOnly().visit(ast.parse(files[name].read_bytes())) for name in sorted(files)
    }
    rest = {name: _bytecode(name, module) for name, module in modules.items() if module.body}
    first, wanted = {}, list(_FIRST_CALLS)
    for name in wanted:
        if name in rest:
            first[name] = rest.pop(name)
            wanted += _imported_at_once(modules[name])
    first, rest = (
        {name.removesuffix(".py") + ".mpy": code for name, code in bundle.items()}
        for bundle in (first, rest)
    )
    return first, rest
