"""Build hook: puts the built site into the wheel, so that its users need none of the tools."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version, build_data):
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":  # A clone builds the site at each start, and needs the tools.
            build_data["dependencies"] = list(self.metadata.build.requires)
            return
        sys.path.insert(0, str(Path(self.root, "src")))
        from tilewise.web.build.files import site_files

        for name, data in site_files().items():
            path = Path(self._folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        build_data["force_include"][self._folder.name] = "tilewise/web/built"

    def finalize(self, version, build_data, artifact_path):
        self._folder.cleanup()
