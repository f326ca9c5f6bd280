import { App } from "./app/app.ts";
import { init, NO_ENGINE } from "./engine.ts";

const loading = document.getElementById("loading");
const root = document.getElementById("app");
/** Keys pressed while the engine loads are kept, so that End works on a page that has only just appeared. */
const early: KeyboardEvent[] = [];
let onKey = (event: KeyboardEvent): unknown => early.push(event);
document.addEventListener("keydown", (event) => onKey(event));

async function start(): Promise<void> {
  if (!loading || !root) return;
  try {
    await init();
  } catch {
    loading.textContent = NO_ENGINE;
    return;
  }
  const app = new App(root);
  await app.navigation.restore();
  loading.remove();
  onKey = (event) => app.handleKey(event);
  early.forEach(onKey);
}

start();
