// `npm start`: serves the page from its sources and the committed pkg/, so it needs no Rust.

import { ensurePackages, fail, ROOT } from "./setup.js";

ensurePackages();
const { createServer } = await import("vite");
const { PORT, HOST } = process.env;
const server = await createServer({
  configFile: `${ROOT}vite.config.js`,
  server: { port: Number(PORT || 5173), strictPort: Boolean(PORT), host: HOST || "127.0.0.1" },
});
await server.listen().catch((/** @type {Error} */ error) => fail(`${error.message}. Choose another with PORT.`));
const urls = [...(server.resolvedUrls?.network ?? []), ...(server.resolvedUrls?.local ?? [])];
console.log(`Gridwave is at ${urls.join(" and ")}`);
