// The part of the address after `#`: a screen, a screen with choices, or a puzzle's code.

import { signal } from "@preact/signals";

export const SCREENS = ["print", "check", "solve", "play"] as const;
export type Screen = (typeof SCREENS)[number];

export interface Route {
  screen: Screen;
  /** What follows `print?`, or the whole of a puzzle's code. The screen takes it in once. */
  payload?: string;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function routeOf(hash: string): Route {
  const fragment = hash.replace(/^#/, "");
  const [name, ...query] = fragment.split("?");
  const screen = fragment === "" ? "print" : SCREENS.find((screen) => screen === name);
  if (!screen) {
    return { screen: "solve", payload: decoded(fragment) };
  }
  return screen === "print" && query.length > 0 ? { screen, payload: query.join("?") } : { screen };
}

export const route = signal(routeOf(location.hash));

addEventListener("hashchange", () => {
  route.value = routeOf(location.hash);
});

export function linkTo(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}

/** Changes the address without opening anything, and without a step in the browser's history. */
export function showAddress(fragment: string): void {
  try {
    history.replaceState(null, "", linkTo(fragment));
  } catch {
    // Some viewers of attachments allow no change of address. Only a reload needs it.
  }
}

/** The code in a link to any copy of this page; any other text as it is. */
export function withoutAddress(text: string): string {
  const fragment = /^\s*\w+:\/\/[^#\n]*#([\w%-]+)\s*$/.exec(text)?.[1];
  return fragment ? decoded(fragment) : text;
}
