// A link's fragment is a scene's text, deflated and in base64url. `docs/links.md` defines it.

import { STORAGE } from "../words/storage.ts";

/** Mail and chat programs cut or refuse longer links. */
export const LONGEST_LINK = 2000;
/** The name of the `meta` element in which a saved page holds the fragment that it opens on. */
export const OPENING = "gridwave-opening";
/** More than the text of the largest board with mud, in bytes. */
const LARGEST_SCENE = 30_000_000;

export async function toFragment(scene: string): Promise<string> {
  const packed = new Blob([scene]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function fromFragment(fragment: string): Promise<string> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > LARGEST_SCENE) out.error();
      else out.enqueue(chunk);
    },
  });
  try {
    // A link at the end of a sentence often takes the punctuation along.
    const base64 = fragment
      .replace(/[.,;:!?)]{1,4}$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    // Small pieces, because each is inflated whole before the cap can see it.
    const pieces = new ReadableStream<BufferSource>({
      start(out) {
        for (let at = 0; at < bytes.length; at += 1024) out.enqueue(bytes.subarray(at, at + 1024));
        out.close();
      },
    });
    return await new Response(pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped)).text();
  } catch {
    throw new Error(size > LARGEST_SCENE ? STORAGE.linkTooLarge : STORAGE.linkDamaged);
  }
}

/** This page's address, with no fragment. */
export const bareAddress = (): string => location.href.split("#")[0] ?? "";

/** The scene of a link among other words, even one that a mail program has wrapped; undefined if there is no link. */
export async function sceneInLink(text: string): Promise<string | undefined> {
  // Every fragment begins with the same zlib header.
  const after = text.length < 50_000 ? /(?:https?|file):\/\/[^#]{0,400}#(e[A-Z][\s\S]*)/.exec(text)?.[1] : undefined;
  if (!after) return undefined;
  const pieces = after.match(/[\w-]+/g)?.slice(0, 80) ?? [];
  // The checksum tells where the link ends and the words go on.
  for (let count = 1; count < pieces.length; count++) {
    const scene = await fromFragment(pieces.slice(0, count).join("")).catch(() => undefined);
    if (scene) return scene;
  }
  return fromFragment(pieces.join(""));
}
