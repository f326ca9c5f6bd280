import { html, nothing, type TemplateResult } from "lit/html.js";
import { HEAT, inkOn } from "../draw/palette.ts";
import type { Overlay } from "../engine.ts";
import { needsZoom } from "../model/camera.ts";
import { button, choice } from "./controls.ts";
import type { Studio } from "./studio.ts";

export const OVERLAYS: Record<Overlay, string> = {
  distance: "Distance",
  added: "Times queued",
  looks: "Times looked at",
  parents: "Parent arrows",
};

const key = (kind: string, name: string, sign = ""): TemplateResult =>
  html`<li><i class="key ${kind}" aria-hidden="true">${sign}</i>${name}</li>`;

/** What the signs on the board mean, and the controls for how it is shown. */
export function legendView(studio: Studio): TemplateResult {
  const { session, overlay } = studio;
  const { rules } = session.run;
  const heat = HEAT.map((colour, i) => html`<i style="background:${colour};color:${inkOn(colour)}">${2 ** i}</i>`);
  const states = html`${key("waiting", "waiting")}${key("marked", "marked")}${key("done", "done")}${key("current", "current")}
    ${rules.some(({ mark }) => mark !== "entry") ? key("twice", "queued again", "×2") : nothing}
    ${rules.some(({ algorithm }) => algorithm !== "bfs") ? key("heading", "heading", "▶\ufe0e") : nothing}`;
  return html`<div class="legend">
    <ul aria-label="Legend">
      ${key("wall", "wall")}${key("unseen", "unseen")}
      ${overlay === "added" || overlay === "looks" ? html`<li><span class="heat">${heat}</span>${OVERLAYS[overlay].toLowerCase()}</li>` : states}
      ${rules.some(({ rays, algorithm }) => rays && algorithm === "bfs") ? key("hits", "hits wall") : nothing}
      ${key("ring", "meets mark")}${session.board.goal ? key("path", "shortest path") : nothing}
    </ul>
    <div class="view-tools">
      ${
        needsZoom(session.board)
          ? html`${button("Zoom out", () => studio.zoom(0.5), { icon: "minus" })}${button("Zoom in", () => studio.zoom(2), { icon: "plus" })}
            ${button("Fit the board", () => studio.zoom(0), { icon: "fit" })}`
          : nothing
      }
      ${choice("Show", OVERLAYS, overlay, (overlay) => session.change({ overlay }))}
    </div>
  </div>`;
}
