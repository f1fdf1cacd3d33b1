// The page's messages, in the chosen language.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { type MessageId, SOURCES } from "../generated/messages.ts";
import { language } from "./preferences.ts";

type Values = Record<string, FluentVariable>;

const bundles = new Map<string, FluentBundle>();

function bundleOf(code: string): FluentBundle {
  let bundle = bundles.get(code);
  if (!bundle) {
    bundle = new FluentBundle(code, { useIsolating: false });
    bundle.addResource(new FluentResource(SOURCES[code] ?? ""));
    bundles.set(code, bundle);
  }
  return bundle;
}

/** A message in one language, if that has it and all that it refers to. */
export function sayIn(code: string, id: string, values?: Values): string | undefined {
  const bundle = bundleOf(code);
  const pattern = bundle.getMessage(id)?.value;
  const errors: Error[] = [];
  const words = pattern ? bundle.formatPattern(pattern, values, errors) : undefined;
  return errors.length === 0 ? words : undefined;
}

/** For an id that is made from data, and so may name no message. */
export function sayIfKnown(id: string, values?: Values): string | undefined {
  return sayIn(language.value, id, values) ?? sayIn("en", id, values);
}

/** A component that calls this is drawn again when the language changes. */
export function say(id: MessageId, values?: Values): string {
  return sayIfKnown(id, values) ?? id;
}

/** For a word of the printed pages that stands alone on a control. */
export function capitalised(words: string): string {
  return words.charAt(0).toLocaleUpperCase(language.value) + words.slice(1);
}

/** Only the whole is 100%, as in the printed report. */
export function percent(share: number): string {
  return say("percent", { number: Math.min(Math.round(100 * share), share < 1 ? 99 : 100) });
}
