import shutil
import subprocess
import sys

import pytest

from tilewise.engine.compiler import cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEWISE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_code_is_built_once_and_again_only_if_damaged(folder):
    assert cache.load_or_build("code", lambda: b"first") == b"first"
    assert cache.load_or_build("code", lambda: b"second") == b"first"
    (folder / "code").write_bytes((folder / "code").read_bytes()[:-1])
    assert cache.load_or_build("code", lambda: b"third") == b"third"


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file in the folder's place")
    assert cache.load_or_build("code", lambda: b"built") == b"built"


def test_processes_that_write_at_once_never_show_half_a_file(tmp_path):
    script = """if True:
        import pathlib, sys
        from tilewise.engine.compiler.cache import write_atomically
        for _ in range(100):
            write_atomically(pathlib.Path("code"), sys.argv[1].encode() * 200_000)
            assert pathlib.Path("code").read_bytes() in (b"a" * 200_000, b"b" * 200_000)
    """
    writers = [
        subprocess.Popen([sys.executable, "-c", script, byte], cwd=tmp_path) for byte in "ab"
    ]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert [path.name for path in tmp_path.iterdir()] == ["code"]


def test_a_change_to_the_rules_recompiles_and_the_install_is_never_written_to(tmp_path, folder):
    install = tmp_path / "install"
    skipped = shutil.ignore_patterns("web", "__pycache__", "*.twn")
    shutil.copytree(cache.PACKAGE, install / "tilewise", ignore=skipped)
    (install / "dealer.py").write_text("""if True:
        from tilewise.core.spawns import deal
        from tilewise.engine.search import arena
        from tilewise.engine import bitboard
        from tilewise.engine.compiler import jit
        @jit.cached()
        def tile():
            return deal(1, 1, 1)[1]
        print(tile(), len(tile.stats.cache_hits), arena.RUN.name())
    """)

    def run():
        before = set(install.rglob("*"))
        printed = subprocess.check_output([sys.executable, "-B", install / "dealer.py"], text=True)
        assert set(install.rglob("*")) == before
        return printed.split()

    tile, hits, digest = run()
    assert (tile, hits) == ("2", "0")
    assert run() == ["2", "1", digest]
    rules = install / "tilewise/core/spawns.py"
    rules.write_text(rules.read_text("utf-8").replace("2 if bits", "8 if bits"), "utf-8")
    tile, hits, new_digest = run()
    assert (tile, hits) == ("8", "0")
    assert new_digest != digest


def test_once_compiled_the_engine_needs_neither_numba_nor_numpy(engine):
    script = """if True:
        import sys, tilewise, tilewise.engine.page
        assert tilewise.Engine().hint(tilewise.Game(1).board).best
        assert not {"numba", "numpy"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_once_compiled_a_simulation_needs_no_numba():
    script = "import sys, tilewise; tilewise.simulate('corner', 2); print('numba' in sys.modules)"
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert runs[1].strip() == "False"
