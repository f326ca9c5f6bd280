// A student's answers as one line of text. `docs/lessons.md` defines it.

import { fromFragment, toFragment } from "./link.ts";

const VERSION = 1;

export interface Work {
  /** The lesson's. */
  fingerprint: string;
  student: string;
  /** For each exercise in turn, as the engine grades them. Empty if there is none yet. */
  answers: string[];
}

export interface Receipt {
  /** Where it is in the text, and the words just before it, by which a damaged one is named. */
  line: number;
  label: string;
  work?: Work;
  fault?: "damaged" | "newer";
}

/** What seeds a student's boards, so that the way a name is typed does not change them. */
export const seedOf = (student: string): string => student.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

export const holdsReceipt = (text: string): boolean => /\[\s*gridwave\s+\d+\s+e[A-Z]/i.test(text.slice(0, 100_000));

export async function writeReceipt({ fingerprint, student, answers }: Work): Promise<string> {
  const packed = await toFragment(JSON.stringify([fingerprint, student, ...answers]));
  return `${student.replace(/[[\]]/g, " ")} [gridwave ${VERSION} ${packed}]`;
}

async function unpack(found: string): Promise<Pick<Receipt, "work" | "fault">> {
  // Mail programs wrap and quote long lines, and Markdown escapes signs.
  const [, version = "", packed = ""] = /gridwave\s+(\d+)\s([^\]]*)\]/i.exec(found) ?? [];
  if (Number(version) > VERSION) return { fault: "newer" };
  try {
    const parts: unknown[] = JSON.parse(await fromFragment(packed.replace(/[\s>\\]/g, "")));
    const [fingerprint, student, ...answers] = parts.map(String);
    return fingerprint && student ? { work: { fingerprint, student, answers } } : { fault: "damaged" };
  } catch {
    return { fault: "damaged" };
  }
}

/** Every receipt among other words. One that has lost its beginning is still known by its end. */
export function readReceipts(text: string): Promise<Receipt[]> {
  let [line, from] = [1, 0];
  const receipts = [...text.matchAll(/\[\s*gridwave(?:[^[\]]{0,20000}\]|[^[\]\n]*)|\b[\w-]{24,20000}\]/gi)].map(
    (found) => {
      const before = text.slice(from, found.index).split("\n");
      line += before.length - 1;
      const place = {
        line,
        label: (before.findLast((own) => own.trim()) ?? "")
          .replace(/^[\s>"]+/, "")
          .trim()
          .slice(-60),
      };
      line += found[0].split("\n").length - 1;
      from = found.index + found[0].length;
      return unpack(found[0]).then((content) => ({ ...place, ...content }));
    },
  );
  return Promise.all(receipts);
}
