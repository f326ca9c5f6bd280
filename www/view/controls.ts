// The few kinds of control that every part of the page is built from.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";

export type View = TemplateResult | typeof nothing;

const ICONS = {
  first: "M6 5v14M19 5l-9 7 9 7z",
  back: "M15 5l-7 7 7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M5 5l9 7-9 7z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  close: "M6 6l12 12M18 6L6 18",
  more: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M8 8a4 4 0 116 3.5c-1.3.8-2 1.5-2 3.5M12 19.5v.1",
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

interface ButtonStyle {
  /** Shown in place of the label. */
  icon?: keyof typeof ICONS;
  class?: string;
  pressed?: boolean;
  expanded?: boolean;
  /** Dimmed, never disabled: a disabled button would drop the keyboard's focus. */
  idle?: boolean;
}

export function button(label: string, act: () => unknown, style: ButtonStyle = {}): TemplateResult {
  const name = style.icon ? label : nothing;
  return html`<button type="button" class=${style.class ?? nothing} aria-label=${name} title=${name}
    aria-pressed=${style.pressed ?? nothing} aria-expanded=${style.expanded ?? nothing}
    aria-disabled=${style.idle || nothing} @click=${() => style.idle || act()}>${style.icon ? icon(style.icon) : label}</button>`;
}

export function choice<T extends string>(
  label: string,
  names: Partial<Record<T, string>>,
  value: T,
  pick: (value: T) => void,
): TemplateResult {
  return html`<label><span>${label}</span><select aria-label=${label} @change=${(event: Event) => pick(entered(event) as T)}>
    ${Object.entries(names).map(([key, name]) => html`<option value=${key} .selected=${live(key === value)}>${name}</option>`)}
  </select></label>`;
}

export function textField(
  label: string,
  value: string,
  set: (value: string) => void,
  placeholder = "",
): TemplateResult {
  return html`<label><span>${label}</span><input type="text" maxlength="1000" autocomplete="off" placeholder=${placeholder}
    .value=${live(value)} @input=${(event: Event) => set(entered(event))}></label>`;
}

/** A whole number, or null if it is left empty. One outside the range is reported by the browser. */
export function numberField(
  label: string,
  value: number | null,
  [min, max]: [number, number],
  set: (value: number | null) => void,
  placeholder = "",
): TemplateResult {
  const change = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && target.reportValidity()) set(target.value ? Number(target.value) : null);
  };
  return html`<label><span>${label}</span><input type="number" inputmode="numeric" min=${min} max=${max}
    placeholder=${placeholder} .value=${String(value ?? "")} @change=${change}></label>`;
}

export function entered({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
