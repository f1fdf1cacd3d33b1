// What holds for the whole page: the language, the paper and the time limit.

import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Context } from "../generated/engine";
import { SOURCES } from "../generated/messages.ts";
import { text, whole } from "./schema.ts";
import { Stored } from "./store.ts";

export const LANGUAGES = Object.keys(SOURCES);

/** The regions whose schools use Letter paper. All others use A4. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** As on the command line. */
const USUAL_SECONDS = 60;

export const preferences = new Stored(
  "preferences",
  v.object({ language: text(), timeLimitSeconds: whole(USUAL_SECONDS) }),
);

/** The chosen language, or else the first of the browser's that the page has. */
export const language = computed(() => {
  const tags = [preferences.value.language, ...navigator.languages];
  const wanted = tags.flatMap((tag) => [tag, tag.split("-")[0] ?? tag]);
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? "en";
});

export const context = computed<Context>(() => ({
  language: language.value,
  timeLimitSeconds: preferences.value.timeLimitSeconds,
}));

export function regionalPaper(): string {
  // A browser may give a bare language first, and its region only with a later tag.
  const regions = navigator.languages.map((tag) => /-([A-Z]{2})\b/.exec(tag)?.[1]);
  const first = navigator.languages[0]?.split("-")[0] ?? "";
  const own = regions.find(
    (region, index) => region && navigator.languages[index]?.startsWith(first),
  );
  return LETTER_REGIONS.includes(own ?? "") ? "letter" : "a4";
}
