// What students have done on one lesson in this browser. `docs/lessons.md` defines the record.

import { seedOf } from "../../storage/receipt.ts";

export interface Paper {
  /** By the index of the exercise. */
  answers: Record<number, string>;
  /** Boards that were drawn for one, checked or not. */
  drafts: Record<number, string>;
}

export interface StudentWork {
  version: 1;
  /** Who is at work; empty until a name is given. */
  student: string;
  /** Each name that was used here keeps its own, as on a shared computer. */
  papers: [seed: string, paper: Paper][];
}

const keyOf = (fingerprint: string): string => `gridwave.homework.${fingerprint}`;

/** For as long as the page lasts, where storage is full or blocked. */
const unsaved = new Map<string, StudentWork>();

export function load(fingerprint: string): StudentWork {
  const fresh: StudentWork = { version: 1, student: "", papers: [] };
  try {
    return unsaved.get(fingerprint) ?? { ...fresh, ...JSON.parse(localStorage.getItem(keyOf(fingerprint)) ?? "{}") };
  } catch {
    return fresh;
  }
}

export function save(fingerprint: string, progress: StudentWork): void {
  try {
    localStorage.setItem(keyOf(fingerprint), JSON.stringify(progress));
    unsaved.delete(fingerprint);
  } catch {
    unsaved.set(fingerprint, progress);
  }
}

export const isUnsaved = (fingerprint: string): boolean => unsaved.has(fingerprint);

export const BLANK: Paper = { answers: {}, drafts: {} };

export const paperOf = ({ student, papers }: StudentWork): Paper => new Map(papers).get(seedOf(student)) ?? BLANK;

export const withPaper = (progress: StudentWork, paper: Paper): StudentWork => ({
  ...progress,
  papers: [...new Map(progress.papers).set(seedOf(progress.student), paper)],
});
