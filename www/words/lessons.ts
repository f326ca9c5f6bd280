export const LESSONS = {
  title: "Lessons",
  place: (title: string, slide: number, slides: number) => `${title} · ${slide}\u00a0of\u00a0${slides}`,
  parts: ["Breadth-first search", "The gotcha", "The family", "Contest"],
  done: "finished",
  back: "Back",
  next: "Next",
  nextLesson: "Next lesson",
  finish: "Finish",
  moved: "You have moved on from the moment that this slide is about.",
  changed: "You have changed this slide's board or rules.",
  restore: "Back to the slide",
};
