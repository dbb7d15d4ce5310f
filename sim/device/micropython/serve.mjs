// Answers one line of JSON with another: {files} stores files, {code} runs Python.
import { posix } from "node:path";
import { createInterface } from "node:readline";

const { loadMicroPython } = await import(process.argv[2]);
let printed = "";
const python = await loadMicroPython({
  heapsize: 8 << 10,
  pystack: 1 << 16, // words. The harness passes long lists; call depth is measured elsewhere.
  stdout: (line) => (printed += line + "\n"),
});
// The collector takes any word that looks like a heap address for a pointer. At this build's low
// addresses plain text often does, and keeps garbage alive. So the heap grows on from 0x20000000,
// where a board has its RAM. The skipped memory is never touched.
python._module._malloc(0x20000000);
// Fill the few low blocks that it started with, collecting in between to find them all.
python.runPython("import gc; _low = None");
for (let pass = 0; pass < 4; pass++) {
  python.runPython("_low = (_low,)\nwhile id(_low) < 0x20000000: _low = (_low,)\ngc.collect()");
}

// This build collects when JavaScript calls into it, unless Python is already running. Asking
// whether an object has an attribute does not count as running, so code that is started that way
// can be collected under. Its frames are on the Python stack, which the collector reads.
python.globals.set("collect_now", () => python.runPython("pass"));
python.runPython(`
class _Door:
    def __getattr__(self, name):
        global _failure
        try:
            exec(_code)
        except BaseException as error:
            _failure = error
_door = _Door()`);
const door = python.globals.get("_door");
function runCollecting(code) {
  python.globals.set("_code", code);
  python.runPython("_failure = None");
  "open" in door;
  python.runPython("if _failure: raise _failure");
}

for await (const line of createInterface({ input: process.stdin })) {
  const { files = {}, code, collecting } = JSON.parse(line);
  let error;
  printed = "";
  try {
    for (const [name, content] of Object.entries(files)) {
      python.FS.mkdirTree(posix.dirname("/" + name));
      python.FS.writeFile("/" + name, Buffer.from(content, "base64"));
    }
    if (collecting) runCollecting(code);
    else if (code) python.runPython(code);
  } catch (failure) {
    error = String(failure.message ?? failure);
  }
  console.log(JSON.stringify({ printed, error }));
}
