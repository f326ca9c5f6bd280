// The Share dialog: this moment as a link, a file, text or a picture.

import { computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Format, writeScene } from "../../engine.ts";
import { annotate } from "../../state/looking.ts";
import type { Store } from "../../state/store.ts";
import { during } from "../../state/watch.ts";
import { bareAddress, LONGEST_LINK, toFragment } from "../../storage/link.ts";
import { losses, writeBoard } from "../../tools.ts";
import { button, choice, LONGEST_SHOWN, numberField, type Props, textField } from "../../view/controls.ts";
import { FORMATS } from "../../words/names.ts";
import { PAGE } from "../../words/page.ts";
import { SHARE } from "../../words/share.ts";
import type { Parts } from "../feature.ts";
import { copy, download } from "../kit/output.ts";

interface Draft {
  link: string;
  predict: boolean;
  format: Format;
  from: number;
  to: number | null;
  status: string;
  filming: { progress: number; cancel: AbortController } | null;
}

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

export function start(store: Store, stop: AbortSignal): Parts {
  const draft = signal<Draft>({
    link: "",
    predict: store.state.mode.kind === "predicting",
    format: (store.state.scene.board.goal && store.frame.panes[0]?.rules.judge) || "plain",
    from: 0,
    to: null,
    status: "",
    filming: null,
  });
  const set = (part: Partial<Draft>): void => {
    draft.value = { ...draft.value, ...part };
  };
  const copyOut = async (text: string, done: string): Promise<void> =>
    set({ status: (await copy(text)) ? done : PAGE.noClipboard });

  const sceneText = computed(() => {
    const { scene, arrival } = store.state;
    // A slide's words are not about a changed board.
    const isIntact = scene.board === arrival.scene.board && scene.panes === arrival.scene.panes;
    return writeScene({
      ...scene,
      lesson: isIntact ? scene.lesson : "",
      mode: draft.value.predict ? "predict" : scene.mode,
    });
  });
  const format = computed(() => draft.value.format);
  const boardText = computed(() => {
    try {
      const { board, panes, count } = store.state.scene;
      const lost = losses(board, format.value, panes[0] ?? {}, count);
      return { text: writeBoard(board, format.value), warning: lost.length > 0 ? SHARE.lost(lost) : undefined };
    } catch (error) {
      return { text: "", fault: SHARE.noText(error) };
    }
  });
  during(
    stop,
    () => sceneText.value,
    async (text, changed) => {
      const [isFirst, link] = [!draft.value.link, `${bareAddress()}#${await toFragment(text)}`];
      if (changed.aborted) return;
      set({ link, status: "" });
      if (isFirst && link.length <= LONGEST_LINK && (await copy(link))) set({ status: SHARE.linkCopied });
    },
  );

  const picture = (make: (pictures: typeof import("./pictures.ts")) => Promise<void>): Promise<void> =>
    import("./pictures.ts").then(make).catch((error) => set({ status: SHARE.noPicture(error) }));
  const savePng = (): Promise<void> =>
    picture(async ({ still }) => {
      const png = await still(store.state, stop);
      if (!stop.aborted) download("gridwave.png", png, "image/png");
    });
  async function saveGif(): Promise<void> {
    const cancel = new AbortController();
    const report = (progress: number): void => set({ filming: { progress, cancel } });
    stop.addEventListener("abort", () => cancel.abort());
    report(0);
    await picture(async ({ film }) => {
      const gif = await film(store.state, draft.value, cancel.signal, report);
      if (!cancel.signal.aborted) download("gridwave.gif", gif, "image/gif");
    });
    set({ filming: null });
  }

  function linkView({ state: { scene }, send }: Props): TemplateResult {
    const { link, predict } = draft.value;
    const tooLong = link.length > LONGEST_LINK;
    const isLocal = location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname);
    return html`<div class="fields wide">
        ${textField(SHARE.ownTitle, scene.title, (title) => send(annotate({ title })), SHARE.optional)}
        ${textField(SHARE.question, scene.question, (question) => send(annotate({ question })), SHARE.optional)}
      </div>
      <label><input type="checkbox" .checked=${predict} @change=${() => set({ predict: !predict })}>${SHARE.predict}</label>
      ${predict && scene.panes.length > 1 ? html`<small>${SHARE.predictsSecond}</small>` : nothing}
      <div class="fields wide">
        ${
          tooLong
            ? html`<p>${SHARE.tooLong(link.length)}</p>`
            : html`<label><span>${SHARE.link}</span><input type="text" readonly .value=${link} @focus=${selectAll}></label>
              ${button(SHARE.copyLink, () => copyOut(link, SHARE.linkCopied), { class: "primary" })}`
        }
        ${button(SHARE.saveFile, () => download("board.gridwave", sceneText.value), { class: tooLong ? "primary" : "" })}
      </div>
      ${isLocal ? html`<small>${SHARE.local}</small>` : nothing}`;
  }

  function textView(): TemplateResult {
    const { text, fault, warning } = boardText.value;
    return html`<h3>${SHARE.asText}</h3>
      ${choice(SHARE.format, FORMATS, format.value, (format) => set({ format }))}
      ${fault || warning ? html`<p class="flag">${fault ?? warning}</p>` : nothing}
      ${fault || text.length > LONGEST_SHOWN ? nothing : html`<textarea rows="3" readonly wrap="off" aria-label=${SHARE.asText} .value=${text} @focus=${selectAll}></textarea>`}
      <div class="fields">
        ${button(SHARE.copyText, () => copyOut(text, SHARE.textCopied), { idle: Boolean(fault) })}
        ${button(SHARE.saveText, () => download(format.value === "movingai" ? "board.map" : "board.txt", text), { idle: Boolean(fault) })}
      </div>`;
  }

  function picturesView({ state, frame }: Props): TemplateResult {
    const { from, to, filming } = draft.value;
    const range: [number, number] = [0, frame.total ?? state.scene.board.rows * state.scene.board.cols];
    const refuse = (status: string): void => set({ status });
    return html`<h3>${SHARE.pictures}</h3><div class="fields">
        ${button(SHARE.savePng, savePng)}${button(SHARE.saveGif, saveGif, { idle: Boolean(filming) })}
        ${numberField({ label: SHARE.from, value: from, range, refuse, set: (from) => set({ from: from ?? 0 }) })}
        ${numberField({ label: SHARE.to, value: to, range, refuse, empty: SHARE.end, set: (to) => set({ to }) })}
        ${filming ? html`<progress aria-label=${SHARE.making} value=${filming.progress}></progress>${button(SHARE.cancelGif, () => filming.cancel.abort())}` : nothing}
      </div>`;
  }

  const view = (props: Props): TemplateResult =>
    html`${linkView(props)}<p role="status" class="status">${draft.value.status}</p>${textView()}${picturesView(props)}`;
  return { dialog: { name: "share", title: SHARE.title, view } };
}
