"""The package's own Python, packed for the page's MicroPython."""

import ast
import re
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_FIRST_CALLS = ("tilewise/web/page/bridge.py", "tilewise/web/page/table.py")


class _RunTimeOnly(ast.NodeTransformer):
    """Drops what MicroPython would download and parse only to ignore: docstrings and types."""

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


def _source(module: ast.Module) -> str:
    """Indented by single spaces. `unparse` never breaks a line inside a string, bar docstrings."""
    return re.sub(r"(?m)^( {4})+", lambda indent: " " * (len(indent[0]) // 4), ast.unparse(module))


def bundles() -> tuple[dict[str, str], dict[str, str]]:
    """Source by path: the modules that the first move needs, and all the others.

    MicroPython takes any folder for a package, so only `__init__` files with code are sent.
    """
    files = {
        path.relative_to(_PACKAGE.parent).as_posix(): path
        for folder in ("core", "web/page")
        for path in (_PACKAGE / folder).rglob("*.py")
    }
    modules = {
        name: _RunTimeOnly().visit(ast.parse(files[name].read_bytes())) for name in sorted(files)
    }
    rest = {name: _source(module) for name, module in modules.items() if module.body}
    first, wanted = {}, list(_FIRST_CALLS)
    for name in wanted:
        if name in rest:
            first[name] = rest.pop(name)
            wanted += _imported_at_once(modules[name])
    return first, rest
