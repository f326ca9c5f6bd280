// The list of lessons, and the way through their slides. Which slide is on show is part of the scene.

import { computed } from "@preact/signals-core";
import { html, type TemplateResult } from "lit/html.js";
import { writeScene } from "../../engine.ts";
import { isPresenting } from "../../state/derive.ts";
import { annotate, openDialog, prefer, put } from "../../state/looking.ts";
import { show } from "../../state/modes.ts";
import type { Action, Store } from "../../state/store.ts";
import { watch } from "../../state/watch.ts";
import { button, type Props, rich } from "../../view/controls.ts";
import { LESSONS } from "../../words/lessons.ts";
import type { Parts } from "../feature.ts";
import { captionView, headlineView } from "../kit/headline.ts";
import { COURSE, PAGES, type Page } from "./course.ts";
import { withFigures } from "./figures.ts";
import { type Lesson, sceneOfSlide } from "./file.ts";
import { frameOf } from "./still.ts";
import "./lessons.css";

const go =
  (page: Page | undefined): Action =>
  (hands) => {
    if (!page) return;
    const isSameLesson = PAGES.find(({ name }) => name === hands.state.scene.lesson)?.lesson === page.lesson;
    show({ ...sceneOfSlide(page.slide), lesson: page.name }, { history: isSameLesson ? "replace" : "push" })(hands);
    hands.set({ panel: page.slide.attributes.show ?? null });
  };

const finish: Action = (hands) => {
  annotate({ lesson: "" })(hands);
  openDialog("lessons")(hands);
};

function menu({ state, send }: Props): TemplateResult {
  const item = (lesson: Lesson): TemplateResult => {
    const isDone = state.settings.finished.includes(lesson.id);
    return html`<li><button type="button" @click=${() => send(go(PAGES.find((page) => page.lesson === lesson)))}>
      <i class=${isDone ? "done" : ""} aria-hidden="true">${isDone ? "✓" : COURSE.indexOf(lesson) + 1}</i>
      <b>${lesson.title}</b> <span>${lesson.point}</span>${isDone ? html`<span class="unseen-text">${LESSONS.done}</span>` : ""}</button></li>`;
  };
  return html`<div class="course">${LESSONS.parts.map(
    (title, i) =>
      html`<section><h3>${title}</h3><ol class="lessons">${COURSE.filter(({ part }) => part === i + 1).map(item)}</ol></section>`,
  )}</div>`;
}

export function start(store: Store, stop: AbortSignal): Parts {
  const { send } = store;
  const page = computed(() => PAGES.find(({ name }) => name === store.state.scene.lesson));
  /** The slide as it is written, against which the scene on show is judged. */
  const written = computed(() => {
    if (!page.value) return undefined;
    const scene = sceneOfSlide(page.value.slide);
    const frame = frameOf(scene);
    return { scene, moment: frame.moment, words: withFigures(page.value.slide.words, frame) };
  });
  const [board, panes] = [computed(() => store.state.scene.board), computed(() => store.state.scene.panes)];
  const isChanged = computed(() => {
    const own = written.value?.scene;
    return own !== undefined && writeScene({ ...own, board: board.value, panes: panes.value }) !== writeScene(own);
  });
  // A task asks for a change, so its words stay.
  const isAway = (): boolean =>
    !page.value?.slide.attributes.task &&
    (isChanged.value || (!store.frame.seeking && store.frame.moment !== written.value?.moment));
  const neighbour = (by: number): Page | undefined => page.value && PAGES[PAGES.indexOf(page.value) + by];

  watch(
    stop,
    () => store.state.dialog === "first lesson",
    (isAsked) => isAsked && send(go(PAGES[0])),
  );
  watch(
    stop,
    () => store.state.arrival,
    () => {
      if (page.value && store.state.mode.kind !== "predicting")
        send(put({ panel: page.value.slide.attributes.show ?? null }));
    },
  );

  watch(
    stop,
    () => page.value,
    (shown) => {
      const { finished } = store.state.settings;
      if (shown && shown.slide === shown.lesson.slides.at(-1) && !finished.includes(shown.lesson.id))
        send(prefer({ finished: [...finished, shown.lesson.id] }));
    },
  );

  return {
    dialog: { name: "lessons", title: LESSONS.title, view: menu },
    headline(props) {
      if (!page.value) return undefined;
      const { lesson, slide } = page.value;
      const [back, next] = [neighbour(-1), neighbour(1)];
      const { title, question } = props.state.scene;
      const away = isPresenting(props.state)
        ? captionView(props)
        : html`<p class="away">${isChanged.value ? LESSONS.changed : LESSONS.moved}
            ${button(LESSONS.restore, () => send(go(page.value)), { class: "link" })}</p>`;
      return headlineView({
        eyebrow: [LESSONS.place(lesson.title, lesson.slides.indexOf(slide) + 1, lesson.slides.length), title, question]
          .filter(Boolean)
          .join(" · "),
        // Words that are not true just now keep their room, so that the boards do not jump.
        words: html`<div class="slide" aria-live="polite"><p class="told ${isAway() ? "untrue" : ""}">${rich(written.value?.words ?? "")}</p>${isAway() ? away : ""}</div>`,
        controls: html`${button(LESSONS.back, () => send(go(back)), { idle: !back })}
          ${button(!next ? LESSONS.finish : next.lesson === lesson ? LESSONS.next : LESSONS.nextLesson, () => send(next ? go(next) : finish), { class: "primary" })}`,
      });
    },
    // A clicker turns the slides, whatever has been done to them. Back first puts a slide as it was.
    key(key) {
      if (!page.value || !key.startsWith("Page")) return false;
      send(go(key === "PageDown" ? neighbour(1) : isAway() ? page.value : neighbour(-1)));
      return true;
    },
  };
}
