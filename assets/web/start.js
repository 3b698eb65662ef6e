// Downloads the program and runs it.

// lack returns what this browser is missing, and what to do about it.
function lack() {
  const update = say("update");
  if (typeof WebAssembly !== "object") return ["WebAssembly", `${update} ${say("lockdown")}`];
  if (typeof DecompressionStream !== "function") return ["DecompressionStream", update];
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return ["WebGL 2", `${update} ${say("acceleration")}`];
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

// compile unpacks the program as it comes. The page does that itself, so that it
// travels packed whatever the host does.
function compile(packed) {
  const unpacked = packed.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, {headers: {"Content-Type": "application/wasm"}}));
}

// download returns the program, still packed, and the promise of it compiled.
async function download() {
  const response = await fetch(release.program);
  if (!response.ok) throw new Error(say("answered", {status: response.status, file: release.program}));
  const bar = byID("progress");
  const counter = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      byID("status").textContent = say("progress", {percent: Math.floor(bar.position * 100)});
      out.enqueue(chunk);
    },
  });
  const [toKeep, toRun] = response.body.pipeThrough(counter).tee();
  const compiled = compile(toRun);
  compiled.catch(() => {}); // a fault of the download is told first
  const packed = await new Response(toKeep).blob();
  if (packed.size !== bar.max) throw new Error(say("wrong-size", {wanted: bar.max, got: packed.size}));
  return {packed, compiled};
}

// keepOffline installs the service worker, handing it the program so that it is
// not downloaded twice.
async function keepOffline(packed) {
  const cache = await caches.open(`arcade ${new URL(".", location.href)} ${release.id}`);
  if (!(await cache.match(release.program))) await cache.put(release.program, new Response(packed));
  await navigator.serviceWorker.register("worker.js");
  // A worker is installed only once, and its cache may have been removed since.
  (await navigator.serviceWorker.ready).active.postMessage(release.id);
}

async function start() {
  const lacking = lack();
  if (lacking) return arcadePage.fail(say("lacks", {feature: lacking[0]}), lacking[1]);
  if (location.protocol === "file:" && !release.standalone) {
    return arcadePage.fail(say("needs-server"), say("from-disk"));
  }
  let packed, compiled;
  try {
    ({packed, compiled} = await download());
  } catch (error) {
    return arcadePage.fail(say("no-download"), error.message);
  }
  byID("status").textContent = say("starting");
  const go = new Go();
  const instance = await WebAssembly.instantiate(await compiled, go.importObject);
  // Only now is it known to be whole. Without HTTPS, or with storage blocked, it plays but is not kept.
  if (!release.standalone) keepOffline(packed).catch((error) => console.info("Not kept for offline play:", error.message));
  await go.run(instance);
  arcadePage.fail(say("stopped"), say("run-kept"));
}

start().catch((error) => arcadePage.fail(say("no-start"), error.message));
