import { END, START } from "../model/run.ts";
import type { Studio } from "./studio.ts";

/** The element that a key was pressed in, seen through any shadow root. */
export const targetOf = (event: Event): Element | null => {
  const [target] = event.composedPath();
  return target instanceof Element ? target : null;
};

export const isTyping = (event: Event): boolean =>
  Boolean(targetOf(event)?.closest("dialog, textarea, input:not([type=range])"));

/** The keys that the page and the embed share. A key that it uses goes no further. */
export function handleKey(studio: Studio, event: KeyboardEvent): void {
  if (event.defaultPrevented) event.stopPropagation();
  if (event.defaultPrevented || event.altKey || isTyping(event)) return;
  const action = event.ctrlKey || event.metaKey ? commandFor(studio, event) : actionFor(studio, event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function commandFor({ editor }: Studio, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (letter === "y" || (letter === "z" && shiftKey)) return () => editor.redo();
  return letter === "z" ? () => editor.undo() : undefined;
}

function actionFor(studio: Studio, event: KeyboardEvent): (() => void) | undefined {
  const { session } = studio;
  const target = targetOf(event);
  // A clicker's keys work wherever the focus is. Arrows and Space belong to a control that uses them.
  const usesArrows = target?.matches("select, ol, pre, input:not([aria-label=Position])");
  if (event.key.startsWith("Arrow") && usesArrows) return undefined;
  if (event.key === " " && target?.matches("button, select, summary")) return undefined;
  const actions: Record<string, () => void> = {
    "+": () => studio.zoom(2),
    "=": () => studio.zoom(2),
    "-": () => studio.zoom(0.5),
    "0": () => studio.zoom(0),
  };
  const transport: Record<string, () => void> = {
    " ": () => session.togglePlay(),
    ArrowRight: () => session.step(1),
    ArrowLeft: () => session.step(-1),
    PageDown: () => session.step(1),
    PageUp: () => session.step(-1),
    Home: () => session.seek(START),
    End: () => session.seek(END),
    Escape: () => session.command((stage) => stage.halt()),
  };
  if (studio.characterKeys && actions[event.key]) return actions[event.key];
  // While a question is open, stepping would give its answer away.
  return studio.onPick ? undefined : transport[event.key];
}
