import { createServer } from "node:http";
import sirv from "sirv";
import { FIXTURES } from "./fixtures.js";

const TYPES = {
  png: "image/png",
  svg: "image/svg+xml",
  js: "text/javascript",
  css: "text/css",
  wasm: "application/wasm",
};

/**
 * Serves `root` and the fixtures on loopback. `routes` comes first and can be added to later: it maps a
 * path to a body, or to a function that answers the request.
 */
export async function serve({ root = ".", routes = {} } = {}) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const route = routes[path] ?? FIXTURES[path];
    if (route === undefined) return path === "/favicon.ico" ? response.end() : files(request, response);
    response.setHeader("content-type", TYPES[path.split(".").at(-1)] ?? "text/html; charset=utf-8");
    return typeof route === "function" ? route(request, response) : response.end(route);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    routes,
    close: () => server.close().closeAllConnections(),
  };
}
