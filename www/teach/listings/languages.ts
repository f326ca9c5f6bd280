import { cpp } from "./cpp.ts";
import type { Language } from "./listing.ts";
import { python } from "./python.ts";

/** Loaded when a listing is first shown, to keep the first load small. */
export const LANGUAGES: Language[] = [python, cpp];
