// What the page keeps, forgets and keeps to itself.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import {
  ADDRESS,
  button,
  cell,
  chooseFiles,
  crashNextAnswers,
  downloaded,
  expect,
  expectAllRead,
  inProject,
  open,
  PAGE,
  SHEET,
  STRAY_STROKE,
  test,
  unfold,
} from "./common.ts";

const records = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** Puts these files on the page's shelf, and gives all its keys. */
function shelf(page: Page, files: Record<string, number[]> = {}): Promise<unknown[]> {
  return page.evaluate(async (files) => {
    const opening = indexedDB.open("seabattle");
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("shelf", "readwrite").objectStore("shelf");
    for (const [key, bytes] of Object.entries(files)) {
      store.put(new Uint8Array(bytes).buffer, key);
    }
    const keys = store.getAllKeys();
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    opening.result.close();
    return keys.result;
  }, files);
}

test("the page is one file of at most 8 MB", () => {
  expect(statSync(PAGE).size).toBeLessThanOrEqual(8_000_000);
});

test("the page carries the licences of what it is made of", async ({ page }) => {
  await open(page);
  await button(page, "Settings").click();
  await unfold(page, "Licences");
  const licences = await page.locator("dialog pre").innerText();
  // A font, a package, a crate, a crate that offers no choice, and fonts within a crate.
  const wanted = [
    "SIL Open Font License",
    "Jason Miller",
    "Jannis Harder",
    "Apache License",
    "PDFium Authors",
  ];
  expect(wanted.filter((words) => !licences.includes(words))).toEqual([]);
});

test("what the first version stored opens whole", async ({ page }) => {
  const frozen = JSON.parse(readFileSync(inProject("tests/frozen/page-store.json"), "utf8"));
  await open(page);
  await page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) {
      localStorage.setItem(key, JSON.stringify(record));
    }
  }, frozen.localStorage);
  const files = Object.entries<string>(frozen.shelf).map(([key, name]) => [
    key,
    [...readFileSync(inProject(`tests/frozen/${name}`))],
  ]);
  await shelf(page, Object.fromEntries(files));
  await page.reload();

  await expect(page.getByRole("list", { name: "Who was read" })).toHaveText("Ann Lee Bo Chen ", {
    useInnerText: true,
  });
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("hard");
  await page.getByRole("link", { name: "Check" }).click();
  await expect(page.getByText("Settled by hand: A1.")).toBeVisible();
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, water");
  await button(page, "Undo").click();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, part of a ship");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.locator(".moves")).toContainText("You: A1");
});

test("the first version's links open", async ({ page }) => {
  const [choices, puzzle] = readFileSync(inProject("tests/frozen/page-links.txt"), "utf8").split(
    "\n",
  );
  await page.goto(ADDRESS + choices);
  await expect(page.getByRole("combobox", { name: "Rules" })).toHaveValue("mines");
  await expect(page.getByLabel("On each page")).toHaveValue("halves");
  await expect(page.getByText("Page 1 of 15")).toBeVisible();
  await page.goto(ADDRESS + puzzle);
  await expect(page.getByRole("rowheader")).toHaveText(["2", "2", "1", "2", "0", "3"]);
});

test("damaged records do no harm, and a newer version's are left alone", async ({ page }) => {
  await open(page);
  const stored = {
    "seabattle:print": '{"version":1,"data":{"count":"many","level":"hard"}}',
    "seabattle:check": "{",
    "seabattle:solve": '{"version":2,"data":"from the future"}',
  };
  await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, stored);
  await page.reload();
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("hard");
  await expect(page.getByRole("alert")).toContainText("A newer version of this page");
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  expect(await records(page)).toEqual(stored);
});

test("it works where the browser keeps nothing, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await open(page, "check");
  await expect(page.getByRole("alert")).toContainText("does not keep your work");
  await chooseFiles(page, "Add photos or scans", [SHEET]);
  await expect(page.getByText("The fleet is legal.")).toBeVisible();
});

test("one button forgets it all", async ({ page }) => {
  await open(page, "print?kind=class");
  await page.getByLabel("Class list").fill("Ann Lee");
  await page.getByRole("link", { name: "Check" }).click();
  await chooseFiles(page, "Add photos or scans", [SHEET]);
  await expectAllRead(page, 1);
  expect(await shelf(page)).not.toEqual([]);

  await button(page, "Settings").click();
  await button(page, "Forget everything").click();
  await button(page, "Forget everything").last().click();
  await expect(page.getByRole("radio", { name: "Puzzles" })).toBeChecked();
  expect(await records(page)).toEqual({});
  expect(await shelf(page)).toEqual([]);
});

test("a crash of the worker loses nothing", async ({ page }) => {
  await open(page, "check");
  await chooseFiles(page, "Add photos or scans", [STRAY_STROKE]);
  await expectAllRead(page, 1);
  await button(page, "Accept as shown").click();
  await expect(page.getByText("The fleet is legal.")).toBeVisible();

  await crashNextAnswers(page);
  await button(page, "Download spreadsheet").click();
  await expect(page.getByRole("alert")).toContainText("That could not be finished.");
  expect((await downloaded(page, "Try again")).subarray(0, 2).toString()).toBe("PK");
  await expect(page.getByText("Settled by hand: E9.")).toBeVisible();
});

test("from a host it works too, and its policy lets nothing be asked of that host", async ({
  browser,
}) => {
  const asked: string[] = [];
  const host = createServer((request, response) => {
    asked.push(request.url ?? "");
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE));
  });
  await new Promise<void>((resolve) => host.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/`);
    expect((await downloaded(page)).subarray(0, 5).toString()).toBe("%PDF-");
    const address = `${page.url()}asked`;
    const tryToFetch = (address: string) =>
      fetch(address).then(
        () => "fetched",
        () => "refused",
      );
    expect(await page.evaluate(tryToFetch, address)).toBe("refused");
    expect(await page.workers().at(-1)?.evaluate(tryToFetch, address)).toBe("refused");
    expect(asked).toEqual(["/"]);
  } finally {
    await page.close();
    host.close();
  }
});
