"use strict";

const byID = (id) => document.getElementById(id);

// arcadePage is the page as the program sees it; cmd/arcade/main_js.go is the
// other side. The program sets suspend, open, paste, mostFileBytes, claimsShortcuts and claimsTab.
const arcadePage = (globalThis.arcadePage = {
  insets: [0, 0, 0, 0],
  suspend() {},
  open() {},
  paste() {},

  // The first title comes with the first tick.
  setTitle(title) {
    document.title = title;
    byID("cover").hidden = true;
  },

  // A message is drawn on the canvas, where a screen reader cannot find it.
  tell(message) {
    byID("told").append(Object.assign(document.createElement("p"), {textContent: message}));
  },

  // What has the focus takes the place of what had it, so that a reader never falls behind.
  announce(text) {
    byID("reader").textContent = text;
  },

  setLanguage,
  language: () => language,

  // fail covers the arcade with what is wrong. The first cause is the one kept.
  fail(what, detail) {
    if (byID("cover").className) return;
    byID("cover").className = "failed";
    byID("status").textContent = what;
    byID("detail").textContent = detail;
    byID("cover").hidden = byID("retry").hidden = false;
    byID("retry").focus();
  },

  // An arcade's server marks the page that it serves.
  server() {
    const mark = document.querySelector("meta[name=arcade-server]");
    return mark ? new URL(mark.content, location.href).href : "";
  },

  // A link is followed once. Were it left in the address, a reload would start
  // the run afresh, over the one that is waiting to be continued.
  takeQuery() {
    const query = location.search;
    if (query) history.replaceState(null, "", location.pathname);
    return query;
  },

  // It answers whether the clipboard took the link.
  async copyLink(query) {
    const link = new URL(query, location.href).href;
    try {
      await inGesture(() => navigator.clipboard.writeText(link));
      return true;
    } catch {
      prompt(say("copy-here"), link);
      return false;
    }
  },

  async askForLink() {
    let text;
    try {
      text = await inGesture(() => navigator.clipboard.readText());
    } catch {
      text = prompt(say("paste-here"));
    }
    if (text !== null) pasteText(text);
  },

  // Only a phone's share sheet is offered: a computer's leads to few of the places where friends are.
  canSend() {
    return this.touchy() && Boolean(navigator.canShare?.({files: [new File([], "card.png", {type: "image/png"})]}));
  },

  // A sheet that is refused, rather than closed, still leaves the player with the picture.
  send(name, bytes, text) {
    inGesture(() => navigator.share({files: [new File([bytes], name, {type: "image/png"})], text}))
      .catch((error) => ["AbortError", "InvalidStateError"].includes(error.name) || this.download(name, bytes));
  },

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  // The picker takes any file, since phones grey out an extension that they do not know.
  chooseFile() {
    const input = (this.picker = Object.assign(document.createElement("input"), {type: "file"}));
    input.onchange = () => openFile(input.files[0]);
    inGesture(() => input.click());
  },

  // Otherwise a browser may clear the site's data when it wants the room. Firefox asks the player.
  keepStorage() {
    navigator.storage?.persist?.().catch(() => {});
  },

  // An iPhone cannot, nor can a frame that has not been allowed to.
  canFullscreen: () => Boolean(document.fullscreenEnabled),

  touchy: () => matchMedia("(pointer: coarse)").matches,
});

// No more is passed on than it takes to see that a text is too long for a link.
const pasteText = (text) => arcadePage.paste(text.slice(0, 8192));

// What is dropped or pasted is a file, or else perhaps a link.
function take(transfer) {
  if (transfer.files.length) openFile(transfer.files[0]);
  else if (transfer.getData("text/plain")) pasteText(transfer.getData("text/plain"));
}

async function openFile(file) {
  if (!file) return;
  // A folder cannot be read, and is refused as an empty file is.
  const bytes = await file.slice(0, arcadePage.mostFileBytes).arrayBuffer().catch(() => 0);
  arcadePage.open(new Uint8Array(bytes));
}

// These listen on the way down, and so before Ebitengine does. It answers a lost
// context by reloading the page, and reads a drop in a way that a page on disk may not.
for (const event of ["pagehide", "webglcontextlost"]) addEventListener(event, () => arcadePage.suspend(), true);
addEventListener("visibilitychange", () => document.hidden && arcadePage.suspend(), true);
// The Escape that leaves full screen never reaches the page, and was meant to pause.
addEventListener("fullscreenchange", () => document.fullscreenElement || arcadePage.suspend());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  take(event.dataTransfer);
}, true);
addEventListener("paste", (event) => take(event.clipboardData));

byID("retry").onclick = () => location.reload();
