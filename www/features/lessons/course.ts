// The lessons in order. A link names a lesson's id and a slide's number, so add slides only at a lesson's end.

import { type Lesson, readLesson, type Slide } from "./file.ts";

const FILES = import.meta.glob<string>("../../lessons/*.md", { query: "?raw", import: "default", eager: true });

/** A file is named for its part of the course, its place in that, and then its id. */
export const COURSE: Lesson[] = Object.entries(FILES).map(([path, text]) => {
  const [, part, id = ""] = /(\d)\d-(.*)\.md$/.exec(path) ?? [];
  return readLesson(id, Number(part), text);
});

export interface Page {
  /** As a scene names it: the lesson's id, then the slide's number. */
  name: string;
  lesson: Lesson;
  slide: Slide;
}

export const PAGES: Page[] = COURSE.flatMap((lesson) =>
  lesson.slides.map((slide, i) => ({ name: `${lesson.id} ${i + 1}`, lesson, slide })),
);
