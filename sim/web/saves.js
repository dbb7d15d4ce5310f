// Keeps the save in the browser's storage. The newest tab plays, and older ones stop.
const SAVE = "cubematch-save";
const CLAIM = "cubematch-claim";
const YIELDED = "cubematch-yielded";
const LARGEST_SAVE = 8192;
const NO_STORAGE = "This browser will not keep your progress. Use “Download save” before you leave.";

const byId = (id) => document.getElementById(id);
const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

function openStorage(stop) {
  addEventListener("storage", ({ key }) => {
    if (key === CLAIM && stop()) {
      localStorage.setItem(YIELDED, Math.random());
      notify("The game went on in another tab. Reload this one to play here.");
    } else if (key === YIELDED && byId("notice").hidden) {
      notify("The game was open in another tab, and goes on in this one.");
    }
  });
  let saved = "";
  try {
    saved = localStorage.getItem(SAVE) ?? "";
    localStorage.setItem(CLAIM, Math.random());
  } catch {
    notify(NO_STORAGE);
  }
  if (/^([0-9a-f]{2})*$/.test(saved)) return saved;
  notify("The stored save is damaged, so the game starts afresh.");
  return "";
}

function store(saved) {
  try {
    localStorage.setItem(SAVE, saved);
  } catch {
    notify(NO_STORAGE);
  }
}

function offerSaveFiles(board) {
  byId("download").onclick = () => {
    const bytes = Uint8Array.from(board.save().match(/../g), (pair) => parseInt(pair, 16));
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: "cubematch.nvm" }).click();
  };
  byId("load").onclick = () => byId("file").click();
  byId("file").onchange = async ({ target }) => {
    const [file] = target.files;
    if (file?.size > LARGEST_SAVE) {
      notify(`That file is no save: it has over ${LARGEST_SAVE} bytes.`);
    } else if (file && confirm("Replace the progress in this browser with that save?")) {
      notify(board.load(hexOf(new Uint8Array(await file.arrayBuffer()))));
    }
    target.value = "";
  };
}
