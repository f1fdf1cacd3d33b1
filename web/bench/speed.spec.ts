// Prints how long the page takes, beside the release build of the program in the same run.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import {
  button,
  chooseFiles,
  downloaded,
  inProject,
  open,
  PAGE,
  SHEET,
  test,
} from "../tests/common.ts";

const RUNS = 5;
const CLASS = Array.from({ length: 30 }, (_, at) => `Ann Le${"e".repeat(at + 1)}`).join("\n");

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;
}

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Playwright's own waits look less and less often, so these look at every frame. */
async function until(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((selector) => document.querySelector(selector), selector);
}

/** A picture of the sheet with 12 million pixels, as a JPEG. */
async function bigPhoto(browser: Browser): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 3000, height: 4000 } });
  const source = `data:image/png;base64,${readFileSync(SHEET).toString("base64")}`;
  await page.setContent(`<img src="${source}" style="max-width: 100%; width: 2900px">`);
  const photo = await page.screenshot({ type: "jpeg", quality: 85 });
  await page.close();
  return photo;
}

test("speed", async ({ browser, program }) => {
  const photo = program.write("photo.jpg", await bigPhoto(browser));
  const native = (line: string) => () =>
    execFileSync(inProject("target/release/seabattle"), line.split(" "), {
      cwd: program.folder,
      input: CLASS,
      stdio: "pipe",
    });
  const times: Record<string, number[]> = {};
  const time = async (name: string, work: () => unknown): Promise<void> => {
    times[name] = [...(times[name] ?? []), await seconds(work)];
  };

  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await time("opening, to the first page in the preview", async () => {
      await open(page);
      await until(page, ".paper img");
    });
    const painted = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    );
    times["opening, to the first paint"] = [
      ...(times["opening, to the first paint"] ?? []),
      (painted ?? Number.NaN) / 1000,
    ];

    await page.getByRole("radio", { name: "Class set" }).check();
    await button(page, "Download PDF").waitFor();
    await time("a class of 30, from its names to its PDF", async () => {
      await page.getByLabel("Class list").fill(CLASS);
      await downloaded(page);
    });
    await time("  the program", native("generate --roster - --jobs 1 -o class.pdf"));

    await page.getByRole("link", { name: "Check" }).click();
    await time("a photo of 12 megapixels, to its verdict", async () => {
      await chooseFiles(page, "Add photos or scans", [photo]);
      await until(page, ".badge.legal");
    });
    await time("  the program, for that photo", native("verify photo.jpg --jobs 1"));
    await page.close();
  }

  console.log(`${(statSync(PAGE).size / 1e6).toFixed(1)} MB`);
  for (const [name, all] of Object.entries(times)) {
    console.log(`${median(all).toFixed(2)} s  ${name}`);
  }
});
