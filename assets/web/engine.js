// What Ebitengine needs put right in a page.

// adoptCanvas is called with the canvas, as soon as Ebitengine has made it.
function adoptCanvas(canvas) {
  // Ebitengine adds a viewport tag of its own, which would undo viewport-fit.
  const [ours, theirs] = document.querySelectorAll("meta[name=viewport]");
  theirs.content = ours.content;

  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", say("canvas"));
  // The canvas is sized by the page, so it is the page that fills the screen. An iPhone cannot.
  canvas.requestFullscreen = () => inGesture(() => document.documentElement.requestFullscreen?.());
  // Keys go to the canvas only while it has the focus, which a frame's window may get instead.
  addEventListener("focus", () => canvas.focus());

  const density = devicePixelRatio;
  const fit = () => fitCanvas(canvas, devicePixelRatio / density);
  new MutationObserver(fit).observe(canvas, {attributeFilter: ["width", "height"]});
  new ResizeObserver(fit).observe(byID("safe-area"));
  const watchDensity = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {once: true});
  };
  watchDensity();
}

// fitCanvas shows each of the canvas's pixels on one of the display's. Ebitengine
// gives it the body's size times the density that it saw first, rounded down; so
// the body grows by any zoom since then, and the canvas is not stretched to fill it.
function fitCanvas(canvas, zoom) {
  const style = document.documentElement.style;
  style.setProperty("--zoom", zoom);
  style.setProperty("--canvas-width", `${canvas.width / devicePixelRatio}px`);
  style.setProperty("--canvas-height", `${canvas.height / devicePixelRatio}px`);
  const safe = getComputedStyle(byID("safe-area"));
  arcadePage.insets = ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(safe["padding" + side]) * zoom);
}

new MutationObserver((_, observer) => {
  const canvas = document.querySelector("canvas");
  if (!canvas) return;
  observer.disconnect();
  adoptCanvas(canvas);
}).observe(document.body, {childList: true});

// Ebitengine takes every key and turn of the wheel. The browser keeps its
// shortcuts, unless the player has bound Ctrl or Command, and Tab stays the way
// out of the page, except while the game has a use for it.
addEventListener("keydown", (event) => {
  const shortcut = event.metaKey || (event.ctrlKey && !event.altKey && /^[-+=0lrtv]$/i.test(event.key));
  if ((shortcut && !arcadePage.claimsShortcuts) || event.key === "F5" || event.key === "F12" || (event.key === "Tab" && !arcadePage.claimsTab)) {
    event.stopPropagation();
  }
}, true);
// No page gets Ctrl+W, except by a lock in full screen. Elsewhere it can only ask before it goes.
let modifierHeld = false;
for (const event of ["keydown", "keyup", "blur"]) addEventListener(event, (e) => (modifierHeld = e.ctrlKey || e.metaKey), true);
addEventListener("beforeunload", (event) => arcadePage.claimsShortcuts && modifierHeld && event.preventDefault());
addEventListener("fullscreenchange", () => {
  if (arcadePage.claimsShortcuts) navigator.keyboard?.lock(["KeyW", "KeyT", "KeyN"]).catch(() => {});
  else navigator.keyboard?.unlock();
});
addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);

// Ebitengine asks for the keyboard's layout on each tick that names a key, and
// stalls the frame for the answer. In a frame the answer is an error.
if (navigator.keyboard) {
  const ask = navigator.keyboard.getLayoutMap.bind(navigator.keyboard);
  let layout;
  addEventListener("focus", () => (layout = undefined));
  navigator.keyboard.getLayoutMap = () => (layout ??= ask().catch(() => new Map()));
}
