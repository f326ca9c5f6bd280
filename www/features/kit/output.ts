// Text and files out.

import { tell } from "../../state/looking.ts";
import type { Send } from "../../state/store.ts";
import { PAGE } from "../../words/page.ts";

/** Returns whether it worked. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function copyAndTell(text: string, send: Send): Promise<void> {
  send((await copy(text)) ? tell(PAGE.copied, true) : tell(PAGE.noClipboard));
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
