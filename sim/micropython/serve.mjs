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

for await (const line of createInterface({ input: process.stdin })) {
  const { files = {}, code } = JSON.parse(line);
  let error;
  printed = "";
  try {
    for (const [name, content] of Object.entries(files)) {
      python.FS.mkdirTree(posix.dirname("/" + name));
      python.FS.writeFile("/" + name, Buffer.from(content, "base64"));
    }
    if (code) python.runPython(code);
  } catch (failure) {
    error = String(failure.message ?? failure);
  }
  console.log(JSON.stringify({ printed, error }));
}
