import { startPage } from "./app/page.ts";
import { init } from "./engine.ts";
import { loadFont } from "./view/mount.ts";
import { PAGE } from "./words/page.ts";

const loading = document.getElementById("loading");
const root = document.getElementById("app");
/** Keys pressed while the engine loads are kept, so that End works on a page that has only just appeared. */
const early: KeyboardEvent[] = [];
let onKey = (event: KeyboardEvent): unknown => early.push(event);
document.addEventListener("keydown", (event) => onKey(event));

async function start(): Promise<void> {
  if (!loading || !root) return;
  try {
    await Promise.all([init(), loadFont()]);
  } catch {
    loading.textContent = PAGE.noEngine;
    return;
  }
  onKey = await startPage(root);
  loading.hidden = true;
  early.forEach(onKey);
}

start();
