// Safari opens the clipboard and the file picker only to code that a key, click or tap is
// running, and the program acts on those a tick later. But WebKit hands a gesture on, for a
// second, to the animation frames that are asked for within it, and to the ones that they ask for.

// The jobs for the next such frame, or null when the last gesture is spent.
let gestureJobs = null;
let latestGesture;

// inGesture does a job as a part of the player's last gesture, if it can, and promises its result.
function inGesture(job) {
  const attempt = async () => job();
  return gestureJobs ? new Promise((resolve) => gestureJobs.push(() => resolve(attempt()))) : attempt();
}

for (const type of ["keydown", "mousedown", "mouseup", "touchend"]) {
  addEventListener(type, (gesture) => {
    const spent = performance.now() + 1000;
    const frame = () => {
      if (latestGesture !== gesture) return;
      for (const job of gestureJobs.splice(0)) job();
      if (performance.now() < spent) requestAnimationFrame(frame);
      else gestureJobs = null;
    };
    latestGesture = gesture;
    gestureJobs ??= [];
    requestAnimationFrame(frame);
  }, true);
}
