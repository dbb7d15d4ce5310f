// Answers one line of JSON with another: {files} stores files, {code} runs Python.
import { posix } from "node:path";
import { createInterface } from "node:readline";

const { loadMicroPython } = await import(process.argv[2]);
let printed = "";
const python = await loadMicroPython({
  heapsize: 1 << 20,
  pystack: 1 << 16, // words. The harness passes long lists; call depth is measured elsewhere.
  stdout: (line) => (printed += line + "\n"),
});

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
