// The other half of micropython.py.
import { loadMicroPython } from "micropython";

const { files, scripts } = await new Response(Deno.stdin.readable).json();
const runtime = await loadMicroPython({ stdout: (line) => console.log("%s", line) });
for (const [path, code] of Object.entries(files)) {
  runtime.FS.mkdirTree(`/lib/${path}`.replace(/[^/]+$/, ""));
  runtime.FS.writeFile(`/lib/${path}`, Uint8Array.from(code));
}
scripts.forEach((script) => runtime.runPython(script));
