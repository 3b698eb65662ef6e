// Downloads the program and runs it.

// lack returns what this browser is missing, and what to do about it.
function lack() {
  const update = "A current Chrome, Edge, Firefox or Safari has it.";
  if (typeof WebAssembly !== "object") return ["WebAssembly", `${update} A lockdown or security mode may turn it off.`];
  if (typeof DecompressionStream !== "function") return ["DecompressionStream", update];
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return ["WebGL 2", `${update} Check that graphics acceleration is turned on in its settings.`];
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

// download returns the program, still packed. The page unpacks it itself, so that
// it travels packed whatever the host does.
async function download() {
  const response = await fetch(release.program);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${release.program}.`);
  const bar = byID("progress");
  const counter = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      byID("status").textContent = `Loading ${Math.floor(bar.position * 100)}%`;
      out.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).blob();
  if (packed.size !== bar.max) throw new Error(`It should be ${bar.max} bytes, and ${packed.size} came.`);
  return packed;
}

// keepOffline installs the service worker, handing it the program so that it is
// not downloaded twice.
async function keepOffline(packed) {
  const cache = await caches.open(`arcade ${new URL(".", location.href)} ${release.id}`);
  if (!(await cache.match(release.program))) await cache.put(release.program, new Response(packed));
  await navigator.serviceWorker.register("worker.js");
}

async function start() {
  const lacking = lack();
  if (lacking) return arcadePage.fail(`This browser has no ${lacking[0]}, which the arcade needs.`, lacking[1]);
  if (location.protocol === "file:" && !release.standalone) {
    return arcadePage.fail("This page needs a web server.", "To play from disk, open arcade.html, which is in the same folder.");
  }
  let packed;
  try {
    packed = await download();
  } catch (error) {
    return arcadePage.fail("The arcade could not be downloaded.", error.message);
  }
  byID("status").textContent = "Starting";
  const go = new Go();
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const wasm = new Response(unpacked, {headers: {"Content-Type": "application/wasm"}});
  const {instance} = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  // Only now is it known to be whole. Without HTTPS, or with storage blocked, it plays but is not kept.
  if (!release.standalone) keepOffline(packed).catch((error) => console.info("Not kept for offline play:", error.message));
  await go.run(instance);
  arcadePage.fail("The arcade has stopped.", "A run in progress is kept, all but its last seconds. The browser's console has the cause.");
}

start().catch((error) => arcadePage.fail("The arcade could not start.", error.message));
