import { html, nothing, type TemplateResult } from "lit/html.js";
import { Board, type Count, cleared, type Recipe, resized } from "../engine.ts";
import { needsZoom } from "../model/camera.ts";
import type { Tool } from "../model/editor.ts";
import { button, choice, numberField } from "./controls.ts";
import type { Studio } from "./studio.ts";

const TOOLS: [Tool, string][] = [
  ["wall", "Wall"],
  ["erase", "Erase"],
  ["start", "Start"],
  ["goal", "Goal"],
  ["pan", "Pan"],
];
const SIDES: [number, number] = [1, 100_000];

export function toolsView(studio: Studio): TemplateResult {
  const { session, editor } = studio;
  const choose = (tool: Tool): void => {
    editor.tool = tool;
    session.update();
  };
  const tools = TOOLS.filter(([tool]) => tool !== "pan" || needsZoom(session.board) || editor.tool === "pan");
  return html`<div class="tools" role="group" aria-label="Drawing">
    <span class="segments">${tools.map(([tool, name]) => button(name, () => choose(tool), { pressed: editor.tool === tool }))}</span>
    ${button("Board", () => studio.toggle("board"), { expanded: studio.isOpen("board") })}
    ${button("Undo", () => editor.undo(), { icon: "undo", class: "quiet", idle: !editor.canUndo })}
    ${button("Redo", () => editor.redo(), { icon: "redo", class: "quiet", idle: !editor.canRedo })}
  </div>`;
}

/** Size, generators and the goal: one click away, and below the board rather than over it. */
export function boardPanel(studio: Studio): TemplateResult {
  const { session, editor, recipe } = studio;
  const { rows, cols, goal } = session.board;
  const replace = (make: () => Board): void => editor.change(() => ({ board: make() }));
  const generate = (part: Partial<Recipe>): void => {
    Object.assign(recipe, part);
    replace(() => Board.generate({ ...recipe, rows, cols }));
  };
  const pattern = (name: string, pattern: Recipe["pattern"]): TemplateResult =>
    // Pressing the same one again asks for another board; a different one keeps the seed.
    button(name, () => generate({ pattern, seed: recipe.seed + Number(recipe.pattern === pattern) }));
  const toggleGoal = (): Board => {
    const board = session.board.clone();
    board.goal = goal ? null : { row: rows - 1, col: cols - 1 };
    if (board.goal) board.setWall(board.goal, false);
    return board;
  };
  const { count } = session.setting;
  const turns = count === "turns" || session.run.rules.some((rules) => rules.countsTurns);
  const units: Partial<Record<Count, string>> = { moves: "Moves", cells: "Cells", ...(turns && { turns: "Turns" }) };
  return html`<div class="fields board-panel" role="group" aria-label="Board">
    ${numberField("Rows", rows, SIDES, (n) => n && replace(() => resized(session.board, n, session.board.cols)))}
    ${numberField("Columns", cols, SIDES, (n) => n && replace(() => resized(session.board, session.board.rows, n)))}
    ${button("Clear", () => replace(() => cleared(session.board)))}
    ${pattern("Random walls", "random")}${pattern("Maze", "maze")}${pattern("Rooms", "rooms")}
    ${numberField("Seed", recipe.seed, [0, 1e9], (seed) => generate({ seed: seed ?? 1 }))}
    ${recipe.pattern === "random" ? numberField("Walls %", recipe.density, [0, 100], (density) => generate({ density: density ?? 25 })) : nothing}
    ${button(goal ? "Remove goal" : "Add goal", () => replace(toggleGoal))}
    ${goal ? choice("Answer in", units, count, (count) => editor.change(() => ({ count }))) : nothing}
  </div>`;
}
