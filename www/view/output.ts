// Text and files out.

/** Copies `text`, and returns a sentence that says how that went. */
export async function copy(what: string, text: string, otherwise: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `${what} copied.`;
  } catch {
    // There is no clipboard on plain http, which is how a laptop serves a classroom.
    return `This browser does not allow copying here. ${otherwise}`;
  }
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
