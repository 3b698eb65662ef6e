// arcadeNetwork is the browser's networking as internal/client sees it.
globalThis.arcadeNetwork = {
  // fetch calls done once, with the answer or a fault, and returns what aborts it. It reads
  // little more than most bytes. It follows no redirect, which could take a token to another server.
  fetch(method, url, token, body, most, done) {
    const aborter = new AbortController();
    (async () => {
      const response = await fetch(url, {
        method, body: body.length ? body : undefined, headers: token ? {Authorization: `Bearer ${token}`} : {},
        signal: aborter.signal, redirect: "error", credentials: "omit",
      });
      const chunks = [], reader = response.body?.getReader();
      for (let size = 0; reader && size <= most;) {
        const {value} = await reader.read();
        if (!value) break;
        chunks.push(value);
        size += value.length;
      }
      reader?.cancel().catch(() => {});
      const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
      return {status: response.status, retryAfter: response.headers.get("Retry-After") ?? "", body: bytes};
    })().catch((error) => ({fault: String(error)})).then(done);
    return () => aborter.abort();
  },

  // socket calls tell(false) when it opens and for each message, and tell(true) once, when it has closed.
  // A browser can take a minute to close a socket whose other end has gone, so that is not waited for.
  socket(url, most, tell) {
    const mostWaiting = 20_000, waiting = [];
    let socket;
    const handle = {
      opened: false, closed: false,
      next: () => waiting.shift(),
      send: (bytes) => handle.closed || socket.send(bytes),
      close() {
        if (handle.closed) return;
        handle.closed = true;
        socket?.close();
        queueMicrotask(() => tell(true));
      },
    };
    try {
      socket = Object.assign(new WebSocket(url), {binaryType: "arraybuffer", onclose: handle.close});
    } catch { // as a page on HTTPS does for a server that is not
      handle.close();
      return handle;
    }
    socket.onopen = () => {
      handle.opened = true;
      tell(false);
    };
    socket.onmessage = ({data}) => {
      if (handle.closed || !(data.byteLength <= most) || waiting.length > mostWaiting) return handle.close();
      waiting.push(new Uint8Array(data));
      tell(false);
    };
    return handle;
  },
};
