import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { button } from "../view/controls.ts";

interface Content {
  title: string;
  view(): TemplateResult;
  onClose?(): void;
}

/** The page's one modal dialog. */
export class Dialog {
  readonly element = document.createElement("dialog");
  #content: Content | null = null;

  constructor() {
    const { element } = this;
    element.setAttribute("aria-labelledby", "dialog-title");
    // The event comes late, and another dialog may have opened since.
    element.addEventListener("close", () => element.open || this.close());
    element.addEventListener("pointerdown", ({ target }) => target === element && this.close());
  }

  open(content: Content): void {
    this.#content = content;
    this.refresh();
    if (!this.element.open) this.element.showModal();
  }

  close(): void {
    this.#content?.onClose?.();
    this.#content = null;
    this.element.close();
    this.refresh();
  }

  refresh(): void {
    const content = this.#content;
    const close = button("Close", () => this.close(), { icon: "close", class: "quiet" });
    render(
      content
        ? html`<div class="sheet"><div class="sheet-head"><h2 id="dialog-title">${content.title}</h2>${close}</div>${content.view()}</div>`
        : nothing,
      this.element,
    );
  }
}
