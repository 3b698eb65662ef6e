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
};
