import { readFileSync } from "node:fs";
import {
  button,
  cell,
  chooseFiles,
  downloaded,
  drag,
  dropFile,
  expect,
  expectAllRead,
  expectSameFile,
  inProject,
  LEGAL,
  open,
  SHEET,
  STRAY_STROKE,
  test,
  unfold,
} from "./common.ts";

const ADD = "Add photos or scans";

test("the doubtful grid comes first, and a tap settles it", async ({ page }) => {
  await open(page, "check");
  await chooseFiles(page, ADD, [SHEET, STRAY_STROKE]);
  await expectAllRead(page, 2);
  await expect(page.locator(".entry")).toHaveText([/stray-stroke.*unsure/, /sheet.*legal/]);
  await expect(page.locator(".sea img")).toBeVisible();
  await expect(cell(page, "E9")).toHaveAccessibleName(/unsure/);

  await cell(page, "E9").click();
  await expect(page.getByText("Settled by hand: E9.")).toBeVisible();
  await expect(cell(page, "E9")).toHaveAccessibleName("E9, part of a ship, at fault");
  await cell(page, "E9").click();
  await expect(page.getByText("The fleet is legal.")).toBeVisible();

  await cell(page, "A1").click();
  await expect(page.getByText(/The fleet is not legal/)).toBeVisible();
  await button(page, "Undo my corrections").click();
  await button(page, "Accept as shown").click();
  await expect(page.getByText("legal: 2", { exact: true })).toBeVisible();
});

test("a half-checked class outlasts a reload, and goes into the report", async ({
  page,
  program,
}) => {
  await open(page, "check");
  await chooseFiles(page, ADD, [STRAY_STROKE, SHEET]);
  await expectAllRead(page, 2);
  await button(page, "Accept as shown").click();
  await expect(page.getByText("The fleet is legal.")).toBeVisible();

  await page.reload();
  await expectAllRead(page, 2);
  await expect(page.getByText("legal: 2")).toBeVisible();
  program.write("stray-stroke.png", readFileSync(STRAY_STROKE));
  program.write("sheet.png", readFileSync(SHEET));
  const line = "verify stray-stroke.png sheet.png --settle stray-stroke.png:E9=empty";
  expectSameFile(await downloaded(page, "Download spreadsheet"), program.file(line, "marks.xlsx"));
  expectSameFile(
    await downloaded(page, "Download report and slips"),
    program.file(line, "report.pdf"),
  );
});

test("a scan of a class is named by the list that it was printed with", async ({
  page,
  program,
}) => {
  await open(page, "print?kind=class&size=6&answers=none");
  await page.getByLabel("Class list").fill("Ann Lee\nBo Chen\n");
  const scan = program.write("scan.pdf", await downloaded(page));
  await page.getByRole("link", { name: "Check" }).click();
  await chooseFiles(page, ADD, [scan]);
  await expectAllRead(page, 2);
  await expect(page.getByText("Ann Lee")).toHaveCount(0);
  await button(page, "Use the class list from Print").click();
  await expect(page.locator(".entry")).toHaveText([/Ann Lee.*not begun/, /Bo Chen.*not begun/]);

  await button(page, "Start a new class").click();
  await button(page, "Start a new class").last().click();
  await chooseFiles(page, ADD, [scan]);
  await expectAllRead(page, 2);
  await expect(page.getByText("Ann Lee")).toHaveCount(0);
});

test("the browser decodes what the engine cannot, or says that it cannot either", async ({
  page,
}) => {
  await open(page, "check");
  await dropFile(page, "sheet.avif", readFileSync(inProject("web/tests/samples/sheet.avif")));
  await expect(page.getByText("The fleet is legal.")).toBeVisible();
  await dropFile(page, "IMG_1.HEIC", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"));
  await expect(page.getByRole("alert")).toContainText("IMG_1.HEIC: this browser cannot open HEIC");
});

test("a bad file gets the program's message, and stops nothing", async ({ page, program }) => {
  const files = [
    program.write("cut.png", readFileSync(SHEET).subarray(0, 9000)),
    program.write("empty.txt", ""),
  ];
  await open(page, "check");
  await chooseFiles(page, ADD, [...files, SHEET]);
  await expectAllRead(page, 1);
  const message = (name: string) =>
    program.run(`verify ${name}`).err.replace("seabattle: ", "").trim();
  await expect(page.getByRole("alert")).toHaveText(message("cut.png"));
  await button(page, "Next grid").click();
  await expect(page.getByRole("alert")).toHaveText(message("empty.txt"));
  await expect(page.getByText("legal: 1")).toBeVisible();
});

test("a wrong file is listed, but does not count as handed in", async ({ page, program }) => {
  await open(page, "check");
  await chooseFiles(page, ADD, [program.write("letter.txt", "Dear parents,\nthe trip is off.\n")]);
  await expect(page.getByText("could not be marked: 1")).toBeVisible();
  await expectAllRead(page, 0);
  await chooseFiles(page, ADD, [SHEET]);
  await expectAllRead(page, 1);
  await expect(page.locator(".entry")).toHaveCount(2);
});

test("reading can be stopped, and goes on", async ({ page }) => {
  await open(page, "check");
  await chooseFiles(page, ADD, Array(12).fill(SHEET));
  await button(page, "Cancel").click();
  await expect(page.locator(".entry").last()).toContainText("waiting");
  await button(page, "Go on reading").click();
  await expect(page.getByText("legal: 12")).toBeVisible();
});

test("a pasted fleet has its faults on the board", async ({ page }) => {
  await open(page, "check");
  await page.getByRole("radio", { name: "Paste" }).check();
  await page.getByLabel("A fleet, as a grid").fill(LEGAL.replace("D9", "D6"));
  await button(page, "Check it").click();
  await expect(page.getByText("touches the submarine at D6 at a corner.")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "at fault" })).toHaveCount(2);

  await page.getByRole("combobox", { name: "Rules" }).selectOption("mini");
  await page.getByLabel("A fleet, as a grid").fill("A1-C1 A3-A4 E2 D5");
  await button(page, "Check it").click();
  await expect(page.getByText("The fleet is legal.")).toBeVisible();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("classic");
  await page.reload();
  await expectAllRead(page, 2);
  await expect(page.getByText("legal: 1", { exact: true })).toBeVisible();
});

test("a fleet that is tapped in is judged as it grows", async ({ page }) => {
  await open(page, "check");
  await page.getByRole("radio", { name: "Tap a fleet in" }).check();
  await page.getByLabel("Rules").selectOption("mini");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await drag(page, cell(page, "A1"), cell(page, "C1"));
  await drag(page, cell(page, "A3"), cell(page, "A4"));
  await cell(page, "D5").click();
  await cell(page, "D2").click();
  await expect(cell(page, "D2")).toHaveAccessibleName(/at fault/);
  await cell(page, "D2").click();
  await cell(page, "E2").click();
  await expect(page.getByText("The fleet is legal.")).toBeVisible();
  await unfold(page, "More choices");
  await button(page, "How many fleets are there?").click();
  await expect(page.getByText("Legal fleets: 8,712.")).toBeVisible();
});

test("a correction that is made while the report is under way is in it", async ({ page }) => {
  await open(page, "check");
  await chooseFiles(page, ADD, [STRAY_STROKE, SHEET, SHEET, SHEET]);
  await expectAllRead(page, 4);
  // The new worker must read every photo again for the report.
  await page.reload();
  await expectAllRead(page, 4);
  const underWay = downloaded(page, "Download spreadsheet");
  await expect(button(page, "Download spreadsheet")).toBeDisabled();
  await button(page, "Accept as shown").click();
  expectSameFile(await underWay, await downloaded(page, "Download spreadsheet"));
});

test("a page of a scan can be removed, and a photo that cannot be read is shown", async ({
  page,
  program,
}) => {
  const scan = program.write("scan.pdf", program.file("generate --size 6 --seed 1", "made.pdf"));
  await open(page, "check");
  await chooseFiles(page, ADD, [scan]);
  await expectAllRead(page, 2);
  await button(page, "Remove scan.pdf p.2").click();
  await button(page, "Remove scan.pdf p.2").last().click();
  await expectAllRead(page, 1);
  await page.reload();
  await expectAllRead(page, 1);

  await chooseFiles(page, ADD, [program.write("desk.png", await page.screenshot())]);
  await expect(page.getByText("No sheet was found")).toBeVisible();
  await expect(page.getByRole("img", { name: "desk.png" })).toBeVisible();
});
