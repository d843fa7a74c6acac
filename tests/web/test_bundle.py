from tests.micropython import on_micropython
from tilewise.web.build.bytecode import bytecode


def test_every_module_imports_on_micropython():
    names = [path.removesuffix(".mpy").replace("/", ".") for path in bytecode()]
    assert on_micropython(*[f"import {name}" for name in names], "print('done')") == "done\n"
