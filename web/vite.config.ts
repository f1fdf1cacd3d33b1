import { defineConfig } from "vite";
import { licences } from "./bundling/licences.ts";
import { messages } from "./bundling/messages.ts";
import { oneFile } from "./bundling/one-file.ts";
import { engineId } from "./bundling/packed-engine.ts";

export default defineConfig({
  plugins: [messages(), oneFile()],
  define: { ENGINE_ID: JSON.stringify(engineId()), LICENCES: JSON.stringify(licences()) },
  // A page that is opened from a file can start no module, and no worker that is one.
  worker: { format: "iife" },
  build: {
    outDir: "../target/web",
    emptyOutDir: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    rolldownOptions: {
      input: "src/main.tsx",
      output: { format: "iife" },
      checks: { bundlerTimings: false },
    },
  },
});
