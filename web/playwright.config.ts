import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's own Chromium. Without one, Playwright looks for the one that it installs. */
const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench" },
  ],
  outputDir: "../target/page-tests",
  reporter: "list",
  forbidOnly: true,
  // These only stop a test that hangs, so they leave room for a slow and busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 1,
  use: {
    locale: "en-GB",
    viewport: { width: 360, height: 720 },
    actionTimeout: 60_000,
    launchOptions: { executablePath: chromium, args: ["--disable-background-networking"] },
  },
});
