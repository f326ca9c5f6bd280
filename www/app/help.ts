import { html, type TemplateResult } from "lit/html.js";
import { choice } from "../view/controls.ts";
import type { Studio } from "../view/studio.ts";

const KEYS: Record<string, Record<string, string>> = {
  Anywhere: {
    Space: "Play or pause",
    "← →": "Step back or forward",
    "PageUp PageDown": "Step; in a lesson, Back and Next",
    "Home End": "Go to the start or the end",
    "+ − 0": "Zoom in, zoom out, fit",
    "Ctrl+Z Ctrl+Y": "Undo and redo (⌘ on a Mac)",
    Esc: "Stop a long search, or leave Present",
    "?": "Open this help",
  },
  "On a board (reach it with Tab)": {
    "← ↑ → ↓": "Move the cursor; with Ctrl, ten cells",
    "Enter Shift+arrow": "Draw or erase a wall; Enter also answers",
    "S F": "Put the start or the goal here",
  },
};

export function helpView(studio: Studio): TemplateResult {
  const setTheme = (theme: string): void => {
    studio.theme = theme || null;
    studio.session.update();
  };
  const toggleKeys = (): void => {
    studio.characterKeys = !studio.characterKeys;
  };
  const row = ([keys, effect]: [string, string]): TemplateResult =>
    html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${effect}</dd>`;
  return html`<p>Drag on a board to draw walls, and from a wall to erase. Drag S and F to move them. A search's name opens its rules.
      On a large board, the wheel or two fingers zoom and pan.</p>
    <p>In the queue, a square red entry is a duplicate. One that is struck out is stale: its cell has been out already.</p>
    ${Object.entries(KEYS).map(([where, keys]) => html`<h3>${where}</h3><dl>${Object.entries(keys).map(row)}</dl>`)}
    <label><input type="checkbox" .checked=${studio.characterKeys} @change=${toggleKeys}>Use + − 0 and ? as shortcuts</label>
    ${choice("Theme", { "": "As the system", light: "Light", dark: "Dark" }, studio.theme ?? "", setTheme)}`;
}
