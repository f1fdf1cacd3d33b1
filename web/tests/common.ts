// Opens the built page from its file, and runs the program to hold it against.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const inProject = (path: string): string => resolve(import.meta.dirname, "../..", path);

export const PAGE = inProject("target/web/seabattle.html");
export const ADDRESS = pathToFileURL(PAGE).href;
export const SHEET = inProject("tests/frozen/sheet.png");
export const STRAY_STROKE = inProject("web/tests/samples/stray-stroke.png");
export const LEGAL = "B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9";
export const AMBIGUOUS = "fleet: 1 1\n. . . 1\n. . . 0\n. . . 1\n1 0 1\n";

/** The program, in a folder of its own. */
class Program {
  readonly folder = mkdtempSync(join(tmpdir(), "seabattle-"));

  run(line: string, input = "") {
    const env = { ...process.env, SEABATTLE_LANG: undefined, SEABATTLE_PAPER: undefined };
    const options = { cwd: this.folder, input, env, encoding: "utf8" } as const;
    const { stdout, stderr, error } = spawnSync(
      inProject("target/release/seabattle"),
      line.split(" "),
      options,
    );
    if (error) {
      throw error;
    }
    return { out: stdout, err: stderr };
  }

  /** The results of a command with `--json`. */
  items(line: string, input = "") {
    const lines = this.run(`${line} --json`, input).out.trim().split("\n");
    return lines.map((item) => JSON.parse(item));
  }

  /** The file that a command writes. */
  file(line: string, name: string, input = ""): Buffer {
    this.run(`${line} -o ${name}`, input);
    return readFileSync(this.path(name));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, contents: string | Buffer): string {
    writeFileSync(this.path(name), contents);
    return this.path(name);
  }
}

/** Every test also fails on an uncaught error, and on a request to the network. */
export const test = base.extend<{ program: Program; watched: undefined }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  program: async ({}, use) => {
    const program = new Program();
    await use(program);
    rmSync(program.folder, { recursive: true });
  },
  watched: [
    async ({ context }, use) => {
      const troubles: string[] = [];
      context.on("weberror", (error) => troubles.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(file|blob|data):/.test(request.url())) {
          troubles.push(request.url());
        }
      });
      await use(undefined);
      expect(troubles).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page: Page, fragment = ""): Promise<void> {
  await page.goto(fragment ? `${ADDRESS}#${fragment}` : ADDRESS);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** A cell by its name, such as `B3`, on the first board or within one. */
export function cell(within: Page | Locator, name: string): Locator {
  return within.getByRole("gridcell", { name: new RegExp(`^${name},`) }).first();
}

export async function unfold(page: Page, name: string): Promise<void> {
  await page.locator("summary", { hasText: name }).last().click();
}

export async function downloaded(page: Page, name = "Download PDF"): Promise<Buffer> {
  const download = page.waitForEvent("download", { timeout: 200_000 });
  await button(page, name).click();
  return readFileSync(await (await download).path());
}

export async function chooseFiles(page: Page, name: string, files: string[]): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

export async function dropFile(page: Page, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return carried;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
}

/** Waits until a pile has been read. */
export async function expectAllRead(page: Page, count: number): Promise<void> {
  await expect(page.getByRole("heading", { name: `Handed in: ${count}` })).toBeVisible();
  await expect(button(page, "Download spreadsheet")).toBeEnabled();
}

export function expectSameFile(made: Buffer, wanted: Buffer): void {
  expect(made.equals(wanted), `${made.length} bytes differ from ${wanted.length}`).toBe(true);
}

/** The next answer of each worker is a trap, as after a panic. */
export async function crashNextAnswers(page: Page): Promise<void> {
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const post = self.postMessage;
      self.postMessage = () => {
        self.postMessage = post;
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  }
}
