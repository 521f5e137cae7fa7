// The test pages, on loopback. A second port is a second origin, and counts each connection and request that reaches it.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildSync } from "esbuild";

const here = (name) => join(import.meta.dirname, name);

export async function startSite() {
  const [script] = buildSync({
    entryPoints: [here("fields.mjs")],
    bundle: true,
    write: false,
    minify: true,
  }).outputFiles;
  const site = { connections: 0, requests: 0 };
  const serve = (request, response) => {
    const [, name] = new URL(request.url, site.origin).pathname.split("/");
    if (name === "text.pdf") return response.setHeader("content-type", "application/pdf").end(readFileSync(here(name)));
    response.setHeader("content-type", name === "fields.js" ? "text/javascript" : "text/html; charset=utf-8");
    if (name === "fields.js") return response.end(script.text);
    const page = ["fields", "links"].includes(name)
      ? readFileSync(here(`${name}.html`), "utf8")
      : "<title>Test</title><p>see caf%C3%A9 now";
    response.end(page.replaceAll("OTHER_ORIGIN", site.otherOrigin));
  };
  const servers = [
    createServer(serve),
    createServer(serve)
      .on("connection", () => site.connections++)
      .on("request", () => site.requests++),
  ];
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const [origin, otherOrigin] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
  const close = () => {
    for (const server of servers) server.close().closeAllConnections();
  };
  return Object.assign(site, { origin, otherOrigin, close });
}
