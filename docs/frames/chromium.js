// Measures processor time in headless Chromium, on Linux. docs/frames.md has the commands.
//
//   node chromium.js start ROUNDS SITE...   from the download to the first frame, the sites in turn
//   node chromium.js rest ROUNDS SITE...    in a paused run, and in a hidden page
//   node chromium.js trace WASM FLAGS...    runs cmd/shots, built for a browser, with -trace
"use strict";

const {execSync, spawn} = require("child_process");
const {once} = require("events");
const fs = require("fs");
const http = require("http");
const os = require("os");
const path = require("path");
const {pipeline} = require("stream/promises");
const {setTimeout: sleep} = require("timers/promises");

// launch returns a page in a new Chromium with a new profile.
async function launch() {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "arcade-chromium"));
  const flags = "--headless --enable-unsafe-swiftshader --remote-debugging-pipe --no-first-run --disable-background-networking " +
    "--disable-component-update --disable-extensions --disable-dev-shm-usage" + (process.getuid() ? "" : " --no-sandbox");
  const child = spawn("chromium", [...flags.split(" "), `--user-data-dir=${profile}`, "about:blank"], {stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"]});
  const answers = [];
  let rest = "";
  child.stdio[4].setEncoding("utf8").on("data", (data) => {
    const messages = data.split("\0");
    messages[0] = rest + messages[0];
    rest = messages.pop();
    for (const m of messages.map((text) => JSON.parse(text))) m.method ? child.emit(m.method, m.params) : answers[m.id](m.result);
  });
  const call = (method, params, sessionId) => new Promise((answer) => {
    child.stdio[3].write(JSON.stringify({id: answers.push(answer) - 1, method, params, sessionId}) + "\0");
  });
  const {targetId} = await call("Target.createTarget", {url: "about:blank"});
  const {sessionId} = await call("Target.attachToTarget", {targetId, flatten: true});
  const page = {
    events: child,
    browser: call,
    send: (method, params) => call(method, params, sessionId),
    read: async (expression) => (await page.send("Runtime.evaluate", {expression}))?.result.value,
    // used returns the milliseconds of the pages' processes, of their main threads alone, and of the GPU's process.
    async used() {
      const sum = {page: 0, thread: 0, gpu: 0};
      for (const {type, id, cpuTime} of (await call("SystemInfo.getProcessInfo")).processInfo) {
        if (type === "GPU") sum.gpu += cpuTime * 1000;
        if (type !== "renderer") continue;
        sum.page += cpuTime * 1000;
        sum.thread += parseInt(fs.readFileSync(`/proc/${id}/schedstat`, "utf8")) / 1e6;
      }
      return sum;
    },
    async close() {
      call("Browser.close");
      await once(child, "exit");
      fs.rmSync(profile, {recursive: true, maxRetries: 10});
    },
  };
  await page.send("Page.enable");
  await page.send("Emulation.setDeviceMetricsOverride", {width: 384, height: 216, deviceScaleFactor: 1, mobile: false});
  await page.send("Emulation.setFocusEmulationEnabled", {enabled: true});
  return page;
}

// trickle gives a file at 20 Mbit/s.
async function* trickle(file) {
  const chunk = 125_000;
  for (let at = 0; at < file.length; at += chunk) yield await sleep(50, file.subarray(at, at + chunk));
}

// visit shows a page the files that answer gives, for as long as use takes.
async function visit(answer, use) {
  const page = await launch();
  const server = http.createServer(async (request, response) => {
    const name = request.url.split("?")[0].slice(1) || "index.html";
    response.setHeader("Content-Type", {".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm"}[path.extname(name)] ?? "text/plain");
    try {
      const body = await answer(name, page);
      await pipeline(name.endsWith(".bin") ? trickle(body) : [body ?? ""], response);
    } catch {
      response.statusCode = 404;
      response.end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const result = await use(page, `http://127.0.0.1:${server.address().port}/`);
  await page.close();
  server.close();
  return result;
}

const fileOf = (site, name) => fs.readFileSync(path.join(site, path.basename(name)));
const spent = (label, from, to, per = 1) => Object.fromEntries(Object.keys(to).map((k) => [`${label} ${k}`, (to[k] - from[k]) / per]));

// markStart runs in the page, and holds it still at each mark while the times are read.
function markStart() {
  const mark = (name) => {
    const request = new XMLHttpRequest();
    request.open("GET", `${name}.mark`, false);
    request.send();
  };
  const before = (owner, name, hook) => (owner[name] = new Proxy(owner[name], {apply: (...call) => (hook(), Reflect.apply(...call))}));
  let drawn = false, frames = 0;
  before(globalThis, "fetch", () => mark("asked"));
  const {blob} = Response.prototype;
  Response.prototype.blob = function () {
    return blob.call(this).finally(() => mark("downloaded"));
  };
  before(WebGL2RenderingContext.prototype, "drawElements", () => (drawn = true));
  before(globalThis, "requestAnimationFrame", () => {
    if (drawn && ++frames === 1) mark("drawn");
    if (frames === 31) mark("later");
  });
}

function start(site) {
  const marks = {};
  return visit(async (name, page) => {
    if (!name.endsWith(".mark")) return fileOf(site, name);
    marks[path.basename(name, ".mark")] = await page.used();
  }, async (page, address) => {
    await page.send("Page.addScriptToEvaluateOnNewDocument", {source: `(${markStart})()`});
    await page.send("Page.navigate", {url: address});
    while (!marks.later) await sleep(50);
    return {
      ...spent("download", marks.asked, marks.downloaded),
      ...spent("first frame", marks.downloaded, marks.drawn),
      ...spent("next 30", marks.drawn, marks.later),
    };
  });
}

// rest gives milliseconds a second.
function rest(site) {
  return visit((name) => fileOf(site, name), async (page, address) => {
    const watch = async (label) => {
      const seconds = 5;
      await sleep(seconds * 1000);
      const before = await page.used();
      await sleep(seconds * 1000);
      return spent(label, before, await page.used(), seconds);
    };
    await page.send("Page.navigate", {url: address + "?game=towers&invincible"});
    while (!/^towers/i.test(await page.read("document.title"))) await sleep(200);
    await sleep(2000);
    for (const type of ["keyDown", "keyUp"]) await page.send("Input.dispatchKeyEvent", {type, code: "Escape", key: "Escape"});
    while (!/^paused/i.test(await page.read("document.title"))) await sleep(200);
    const paused = await watch("paused");
    await page.send("Emulation.setFocusEmulationEnabled", {enabled: false});
    await page.browser("Target.createTarget", {url: "about:blank"});
    while (!(await page.read("document.hidden"))) await sleep(200);
    return {...paused, ...await watch("hidden")};
  });
}

async function compare(measure, rounds, sites) {
  const results = sites.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [i, site] of sites.entries()) results[i].push(await measure(site));
  const median = (all, key) => Math.round(all.map((one) => one[key]).sort((a, b) => a - b)[all.length >> 1]);
  for (const [i, all] of results.entries()) console.log(sites[i], Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all, key)])));
}

// trace is the other half of cmd/shots/stopwatch_js.go.
function trace(wasm, flags) {
  const runtime = fs.readFileSync(path.join(execSync("go env GOROOT").toString().trim(), "lib/wasm/wasm_exec.js"));
  const html = `<body><script>${runtime}
    var readLaps = () => fetch("laps").then((response) => response.json());
    const go = Object.assign(new Go(), {argv: ${JSON.stringify(["shots", "-trace", ...flags])}});
    WebAssembly.instantiateStreaming(fetch("shots.wasm"), go.importObject).then(({instance}) => go.run(instance)).finally(() => (document.title = "done"));
  </script>`;
  const laps = async (page) => {
    const marks = [];
    page.events.on("Tracing.dataCollected", ({value}) => value.forEach((event) => event.name === "TimeStamp" && marks.push(event.tts)));
    await Promise.all([once(page.events, "Tracing.tracingComplete"), page.send("Tracing.end")]);
    marks.sort((a, b) => a - b);
    return JSON.stringify(marks.flatMap((mark, i) => (i % 2 ? [mark - marks[i - 1]] : [])));
  };
  const files = {"index.html": () => html, "shots.wasm": () => fs.readFileSync(wasm), laps};
  return visit((name, page) => files[name](page), async (page, address) => {
    page.events.on("Runtime.consoleAPICalled", ({args}) => console.log(args[0].value));
    await page.send("Runtime.enable");
    await page.send("Tracing.start", {traceConfig: {includedCategories: ["devtools.timeline"], excludedCategories: ["*"], traceBufferSizeInKb: 400_000}});
    await page.send("Page.navigate", {url: address});
    while (await page.read("document.title") !== "done") await sleep(1000);
  });
}

const [command, first, ...others] = process.argv.slice(2);
if (command === "trace") trace(first, others);
else compare({start, rest}[command], Number(first), others);
