// What oto needs put right in a page.

// oto loads its audio worklet from a blob, which a page on disk may not do.
if (location.protocol === "file:" && globalThis.Worklet) {
  const addModule = Worklet.prototype.addModule;
  Worklet.prototype.addModule = async function (url) {
    const script = await (await fetch(url)).text();
    return addModule.call(this, `data:text/javascript,${encodeURIComponent(script)}`);
  };
}

// oto starts the sound once, on the first key, click or tap, and never looks at it again.
globalThis.AudioContext &&= class extends AudioContext {
  constructor(options) {
    super(options);
    // iOS stops it for a call or an alarm, and may want another gesture before it goes on.
    const wake = () => document.hidden || this.state === "running" || this.resume().catch(() => {});
    for (const type of ["keydown", "mouseup", "touchend"]) addEventListener(type, wake, true);
    // A pad's button can count as a gesture, but sends no event.
    setInterval(() => navigator.userActivation?.hasBeenActive && wake(), 250);
    // oto waits for a gesture of its own even if the sound is running.
    this.addEventListener("statechange", () => this.state === "running" && document.dispatchEvent(new Event("keyup")));
    // A hidden page gets no ticks, but its music and loops would play on.
    addEventListener("visibilitychange", () => (document.hidden ? this.suspend() : wake()));
  }
};
