// Takes the page's messages from the language files that the library has built in.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Message, parse, Resource, serialize } from "@fluent/syntax";
import type { Plugin } from "vite";

const FOLDER = "../templates/lang";

/** The page's own messages, and those that it shares with the printed pages. */
const USED = [
  /^(web|level|variant|about|outcome|piece|answer|sign)-/,
  /^(page|tanks|three|five|race|tournament)-title$/,
  /^(row|column|percent|sheet-ship|page-walk|hint-done|verdict-marked)$/,
  /^solve-(none|unknown|untrimmed)$/,
];

function usedMessages(language: string): Message[] {
  const { body } = parse(readFileSync(`${FOLDER}/${language}.ftl`, "utf8"), {});
  const used = body.filter(
    (entry): entry is Message =>
      entry instanceof Message && USED.some((pattern) => pattern.test(entry.id.name)),
  );
  // Attributes are forms that only the library's sentences ask for.
  return used.map(({ id, value }) => new Message(id, value));
}

/** Writes `generated/messages.ts`, whose type of ids lets the compiler check each use. */
export function messages(): Plugin {
  return {
    name: "messages",
    buildStart() {
      const files = readdirSync(FOLDER).filter((file) => file.endsWith(".ftl"));
      const languages = files.map((file) => file.replace(/\.ftl$/, "")).sort();
      const sources = languages.map((language) => [
        language,
        serialize(new Resource(usedMessages(language)), {}),
      ]);
      const ids = usedMessages("en").map((message) => JSON.stringify(message.id.name));
      const lines = [
        `export type MessageId = ${ids.join(" | ")};`,
        `export const SOURCES: Record<string, string> = ${JSON.stringify(Object.fromEntries(sources))};`,
      ];
      writeFileSync("generated/messages.ts", lines.join("\n"));
    },
  };
}
