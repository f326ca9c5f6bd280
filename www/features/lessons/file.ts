// Reads a lesson file: a title, a line that says what it is about, and slides of words and one board each.

import type { Scene } from "../../engine.ts";
import { sceneFrom } from "../../tools.ts";

export interface Slide {
  words: string;
  board: string;
  attributes: Record<string, string>;
}

export interface Lesson {
  id: string;
  /** The part of the course, from 1. */
  part: number;
  title: string;
  point: string;
  slides: Slide[];
}

export function readLesson(id: string, part: number, text: string): Lesson {
  const [, title = "", point = "", body = ""] =
    /^# (.*)\n+(?:> (.*)\n)?([\s\S]*)/.exec(text.replaceAll("\r", "")) ?? [];
  const slides = body.split(/^---$/m).map((slide) => {
    const [, words = "", fence = "", board = ""] = /([\s\S]*?)^```gridwave(.*)\n([\s\S]*?)^```/m.exec(slide) ?? [];
    const attributes = Object.fromEntries(
      [...fence.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]),
    );
    return { words: words.trim().replaceAll("\n", " "), board, attributes };
  });
  return { id, part, title, point, slides };
}

export const sceneOfSlide = ({ board, attributes }: Slide): Scene => sceneFrom(board, attributes);
