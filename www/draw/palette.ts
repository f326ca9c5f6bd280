const NAMES = [
  "card",
  "ink",
  "muted",
  "line",
  "wall",
  "unseen",
  "waiting",
  "marked",
  "done",
  "ray",
  "path",
  "wrong",
  "badge",
  "focus",
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';
export const BLACK = "#14171d";
export const WHITE = "#ffffff";

/** One colour for each doubling: 1, 2, 4 … 256 and more. It darkens steadily, so it reads in grey too. */
export const HEAT = ["#fff3b8", "#fedf8a", "#fdc061", "#fb9a47", "#f2703a", "#dc4433", "#b52238", "#85113f", "#560a45"];

export const heatOf = (count: number): string => HEAT[Math.min(31 - Math.clz32(count), HEAT.length - 1)] ?? WHITE;

/** The stylesheet is the one place that defines colours. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()])) as Palette;
}

/** A `#rgb` or `#rrggbb` colour as 0xRRGGBBAA. */
export function toRgba(colour: string): number {
  const digits = colour.slice(1);
  return Number.parseInt(`${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}ff`, 16);
}

/** Black or white, whichever reads better on this colour. */
export function inkOn(colour: string): string {
  const rgba = toRgba(colour);
  return 0.3 * (rgba >>> 24) + 0.59 * ((rgba >> 16) & 255) + 0.11 * ((rgba >> 8) & 255) > 128 ? BLACK : WHITE;
}
