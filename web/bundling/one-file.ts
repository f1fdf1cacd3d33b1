// Puts the script, the styles and the engine into one HTML file, under a policy that allows only those.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { packedEngine } from "./packed-engine.ts";

const sha256 = (data: string): string => createHash("sha256").update(data).digest("base64");

function policy(script: string, styles: string): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(styles)}'`,
    "worker-src blob:",
    "img-src blob: data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function page(code: string, styles: string): string {
  // Either of these would change where the HTML parser takes the script to end.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const parts: Record<string, string> = {
    policy: policy(script, styles),
    styles: `<style>${styles}</style>`,
    script: `<script>${script}</script>`,
    engine: packedEngine().toString("base64"),
  };
  const template = readFileSync("page.html", "utf8");
  return template.replace(/%(\w+)%/g, (placeholder, name: string) => parts[name] ?? placeholder);
}

export function oneFile(): Plugin {
  return {
    name: "one-file",
    enforce: "post",
    generateBundle(_, bundle) {
      let script = "";
      let styles = "";
      for (const [name, output] of Object.entries(bundle)) {
        if (output.type === "chunk") {
          script += output.code;
        } else if (name.endsWith(".css")) {
          styles += output.source;
        } else {
          this.error(`${name} would be a second file`);
        }
        delete bundle[name];
      }
      this.emitFile({ type: "asset", fileName: "seabattle.html", source: page(script, styles) });
    },
  };
}
