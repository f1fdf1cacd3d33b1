// The choices of the Print screen as the query of a link, and back.

import * as v from "valibot";
import { RulesForm } from "../choices/rules.tsx";
import { type PrintForm, rulesKeyOf, SharedChoices } from "./form.ts";

type Shared = v.InferOutput<typeof SharedChoices>;

/** These are stated even where they are the usual ones, as those differ from browser to browser. */
const ALWAYS_STATED = ["kind", "seed", "paper"];

export function queryOf(form: PrintForm): string {
  const query = new URLSearchParams();
  for (const [key, usual] of Object.entries(v.parse(SharedChoices, {}))) {
    const value = form[key as keyof Shared];
    if (value !== usual || ALWAYS_STATED.includes(key)) {
      query.set(key, String(value));
    }
  }
  const rulesKey = rulesKeyOf(form);
  if (rulesKey) {
    const { name, size, fleet } = form[rulesKey];
    for (const [key, value] of Object.entries({ rules: name, size, fleet })) {
      if (value !== "") {
        query.set(key, value);
      }
    }
  }
  return query.toString();
}

function typedLike(usual: unknown, text: string | null): unknown {
  if (text === null || typeof usual === "string") {
    return text;
  }
  return typeof usual === "number" ? Number(text) : text === "true";
}

/** What a link does not state becomes usual. Names, titles and files stay as they are. */
export function withQuery(form: PrintForm, text: string): PrintForm {
  const query = new URLSearchParams(text);
  const stated = Object.entries(v.parse(SharedChoices, {})).map(([key, usual]) => [
    key,
    typedLike(usual, query.get(key)),
  ]);
  const linked = { ...form, ...v.parse(SharedChoices, Object.fromEntries(stated)) };
  const rulesKey = rulesKeyOf(linked);
  if (rulesKey) {
    const rules = { name: query.get("rules"), size: query.get("size"), fleet: query.get("fleet") };
    linked[rulesKey] = v.parse(RulesForm, rules);
  }
  return linked;
}
