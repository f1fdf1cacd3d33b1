import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  ADDRESS,
  button,
  downloaded,
  dropFile,
  expect,
  expectSameFile,
  open,
  SHEET,
  test,
  unfold,
} from "./common.ts";

const CLASS = "Name,Level\nZoë O'Neil,easy\nĽubica Šťastná,hard\n";

/** The words of the page in the preview. The policy lets no script fetch it, so its blob is kept. */
async function previewWords(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const { blobs } = window as unknown as { blobs: Map<string, Blob> };
    const address = document.querySelector<HTMLImageElement>(".paper img")?.src ?? "";
    const svg = (await blobs.get(address)?.text()) ?? "";
    return [...svg.matchAll(/<text.*<\/text>/g)].join(" ").replace(/<[^>]*>/g, "");
  });
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const blobs = new Map<string, unknown>();
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      const address = create(blob);
      blobs.set(address, blob);
      return address;
    };
    Object.assign(window, { blobs });
  });
});

test("it opens on a page that is ready to download", async ({ page }) => {
  await open(page);
  await expect(button(page, "Download PDF")).toBeInViewport();
  expect((await downloaded(page)).subarray(0, 5).toString()).toBe("%PDF-");
  await expect(page.getByRole("img", { name: "Page 1" })).toBeInViewport();
});

test("the preview follows the choices, and turns its pages", async ({ page }) => {
  await open(page, "print?kind=puzzles&count=30&size=6&perPage=4");
  await unfold(page, "More choices");
  await page.getByLabel("Title").fill("Class 4B");
  await expect.poll(() => previewWords(page)).toContain("Class 4B");
  for (let turn = 0; turn < 8; turn++) {
    await button(page, "Next page").click();
  }
  await expect(page.getByText(/^Page 9 of \d+$/)).toBeVisible();
  await expect.poll(() => previewWords(page)).toContain("Answers");
});

test("a pasted class is shown, and gets its own pages and answers", async ({ page, program }) => {
  await open(page, "print?kind=class&seed=5&answers=apart");
  await expect(button(page, "Download PDF")).toBeDisabled();
  await page.getByLabel("Class list").fill(CLASS);
  const pupils = page.getByRole("list", { name: "Who was read" }).getByRole("listitem");
  await expect(pupils).toHaveText(["Zoë O'Neil easy", "Ľubica Šťastná hard"]);
  await expect(page.getByText("2 pupils from 'Name', with levels from 'Level'")).toBeVisible();

  const wanted = program.file("generate --roster - --seed 5 --key key.pdf", "class.pdf", CLASS);
  expectSameFile(await downloaded(page), wanted);
  expect((await downloaded(page, "Download answers")).length).toBeLessThan(wanted.length);
});

test("a dropped class list in an old code page is read, and outlasts a reload", async ({
  page,
}) => {
  await open(page);
  await dropFile(
    page,
    "4b.csv",
    Buffer.from("Name\r\nZo\xeb M\xfcller\r\nRen\xe9e Lee\r\n", "latin1"),
  );
  const pupils = page.getByRole("list", { name: "Who was read" }).getByRole("listitem");
  await expect(pupils).toHaveText(["Zoë Müller", "Renée Lee"]);
  await page.reload();
  await expect(pupils).toHaveText(["Zoë Müller", "Renée Lee"]);
});

test("an error's quoted line shows its control characters, as the program does", async ({
  page,
}) => {
  await open(page);
  await dropFile(page, "4b.csv", Buffer.from("Name\n\x1b[32mAnn Lee\nBo Chen\n"));
  await expect(page.locator(".quotation")).toHaveText("\ufffd[32mAnn Lee");
  await expect(page.locator(".quotation mark")).toHaveText("\ufffd");
});

test("a photo that is dropped here is checked", async ({ page }) => {
  await open(page);
  await dropFile(page, "IMG_1.heic", readFileSync(SHEET));
  await expect(page.getByText("The fleet is legal.")).toBeVisible();
});

test("names and titles stay text", async ({ page }) => {
  const name = "Ann <img src=x onerror=alert(1)>";
  await open(page, "print?kind=class");
  await page.getByLabel("Class list").fill(`Name\n${name}\n`);
  await expect(page.getByRole("list", { name: "Who was read" })).toHaveText(name);
  await expect.poll(() => previewWords(page)).toContain("&lt;img src=x");
  await expect(page.locator("img")).toHaveCount(1);
});

test("a link carries the choices to another browser, and no name", async ({ page, browser }) => {
  await open(page, "print?kind=class");
  await page.getByLabel("Class list").fill(CLASS);
  await page.getByLabel("Board", { exact: true }).selectOption("7");
  await unfold(page, "More choices");
  await page.getByLabel("Title").fill("Mrs Quill");
  await page.getByLabel("Large print").check();
  await button(page, "Copy link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(decodeURIComponent(link.replace(ADDRESS, ""))).not.toMatch(/Quill|Neil|ubica/);

  const other = await browser.newPage({ locale: "en-US" });
  await other.goto(link);
  await other.getByLabel("Class list").fill(CLASS);
  await unfold(other, "More choices");
  await other.getByLabel("Title").fill("Mrs Quill");
  await button(page, "Close").click();
  expectSameFile(await downloaded(other), await downloaded(page));
  await other.close();
});

test("a link with bad values still gives a page", async ({ page }) => {
  await open(page, "print?kind=nonsense&count=-3&level=%3Cb%3E&seed=1e99&%%");
  await expect(page.getByText("Page 1 of 2")).toBeVisible();
});

test("choices that cannot be met are refused in the program's words", async ({ page, program }) => {
  await open(page, "print?kind=sheets&size=4&fleet=4,4,4");
  const [cause = ""] = program
    .run("sheet --size 4 --fleet 4,4,4")
    .err.replace("seabattle: ", "")
    .split("; try");
  await expect(page.getByRole("alert")).toHaveText(
    `${cause}; try a bigger board or a smaller fleet`,
  );
  await expect(button(page, "Download PDF")).toBeDisabled();
});

test("long work shows its progress, and can be cancelled", async ({ page }) => {
  await open(page, "print?kind=puzzles&count=5000&level=expert");
  await expect(page.getByText(/^[1-9]\d* of 5,000$/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toContainText("Stopped before it was finished.");
  await page.getByRole("textbox", { name: "Puzzles", exact: true }).fill("1");
  await expect(page.getByText("Page 1 of 2")).toBeVisible();
});
