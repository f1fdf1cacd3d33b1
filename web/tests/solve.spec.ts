import type { Page } from "@playwright/test";
import {
  AMBIGUOUS,
  button,
  cell,
  chooseFiles,
  drag,
  expect,
  inProject,
  open,
  test,
} from "./common.ts";

/** Its ships are A1–A2 and C1, and it has no givens. */
const TINY = "fleet: 2 1\n. . . 2\n. . . 1\n. . . 0\n2 0 1\n";
const CONTRADICTORY = "fleet: 1 1\n. . . 1\n. . . 1\n. . . 0\n1 1 0\n";
const SOLVED = "Solved! You found the whole fleet.";

async function openText(page: Page, text: string): Promise<void> {
  await open(page, "solve");
  await button(page, "Open").click();
  await page.getByLabel("A code, a link").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
}

async function openTiny(page: Page): Promise<void> {
  await openText(page, TINY);
  await expect(page.getByRole("gridcell")).toHaveCount(9);
}

test("a code in the address opens its puzzle as a grid", async ({ page, program }) => {
  const [puzzle] = program.items("generate --seed 3");
  await open(page, puzzle.code);
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await expect(page.getByRole("rowheader")).toHaveText(puzzle.rows.map(String));
  await expect(page.getByRole("columnheader")).toHaveText(puzzle.cols.map(String));
});

test("Enter opens a code, an id or a link", async ({ page, program }) => {
  const [{ code }] = program.items("generate --size 6 --seed 3");
  await open(page, "solve");
  for (const [text, cells] of [
    [code, 36],
    ["https://puzz.link/p?battleship/5/5/311g1311113zj/4/31s/21o/11g/11g", 25],
    [code.replaceAll("-", "").toLowerCase(), 36],
    ["6x5f3,2,1,1:2,1,2,0,0,2,3,1,2,0,1,LCRaWfTSdBhV", 30],
  ]) {
    await button(page, "Open").click();
    await page.getByLabel("A code, a link").fill(text);
    await page.getByLabel("A code, a link").press("Enter");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
  }
});

test("Enter adds a line to a grid, and with Shift to a code", async ({ page }) => {
  await open(page, "solve");
  await button(page, "Open").click();
  const field = page.getByLabel("A code, a link");
  for (const text of [TINY, "...2\n...1\n", "ABCDEFGHIK\n", "31201\n", "x-----o---\n"]) {
    await field.clear();
    await field.pressSequentially(text);
    await expect(field).toHaveValue(text);
  }
  await field.fill("BGZCQ-BFSH4-D097N-QGT6");
  await field.press("Shift+Enter");
  await expect(field).toHaveValue("BGZCQ-BFSH4-D097N-QGT6\n");
});

test("a bad code is refused in the program's words", async ({ page, program }) => {
  const code = program.items("generate --seed 3")[0].code.replace(/^(..)./, "$1Z");
  await open(page, code);
  const told = await page.getByRole("alert").locator("p").first().innerText();
  expect(program.run("solve", code).err).toContain(told);
});

test("taps, drags and tallies mark cells, and pieces take their shapes", async ({ page }) => {
  await openTiny(page);
  await cell(page, "B2").click();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, part of a ship");
  await expect(page.getByRole("columnheader").nth(1)).toHaveAccessibleName(/cannot be met/);
  await cell(page, "B2").click();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, water");

  await drag(page, cell(page, "A1"), cell(page, "A2"));
  await page.getByRole("rowheader").nth(2).click();
  await expect(cell(page, "C3")).toHaveAccessibleName("C3, water");
  await expect(cell(page, "A2")).toHaveAccessibleName("A2, a ship's bottom end");
  await expect(page.getByRole("list", { name: "Fleet" })).toHaveText(/2 cells\): 1 of 1.*: 0 of 1/);

  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, empty");
  await button(page, "Redo").click();
  await cell(page, "C1").click();
  await expect(page.getByText(SOLVED)).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger taps once, and drags along a line", async ({ page, context }) => {
    await openTiny(page);
    await cell(page, "C1").tap();
    const screen = await context.newCDPSession(page);
    for (const [type, name] of [
      ["touchStart", "A1"],
      ["touchMove", "A2"],
    ] as const) {
      const { x = 0, y = 0 } = (await cell(page, name).boundingBox()) ?? {};
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + 20, y: y + 20 }],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByText(SOLVED)).toBeVisible();
  });
});

test("a puzzle is solved by keyboard alone", async ({ page, program }) => {
  await open(page, program.run("convert --to code", TINY).out.trim());
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  for (let presses = 0; presses < 20 && !(await page.locator(".cell:focus").count()); presses++) {
    await page.keyboard.press("Tab");
  }
  for (const key of ["Space", "ArrowDown", "Enter", "ArrowUp", "End", "ArrowLeft", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(page.getByText(SOLVED)).toBeVisible();
});

test("a screen reader is told what a key has made of a cell", async ({ page }) => {
  await openTiny(page);
  const told = page.locator(".board-room [aria-live]");
  await cell(page, "B2").press("Space");
  await expect(told).toHaveText("B2, part of a ship");
  await page.keyboard.press("Space");
  await expect(told).toHaveText("B2, water");
  await page.keyboard.press("ArrowRight");
  await expect(told).toBeEmpty();
});

test("marks and their history outlast a reload and another puzzle", async ({ page }) => {
  await openTiny(page);
  await cell(page, "B2").click();
  await page.reload();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, part of a ship");

  await button(page, "New puzzle").click();
  await button(page, "Make a puzzle").click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await button(page, "Open").click();
  await page.getByRole("button", { name: "3 × 3" }).click();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, part of a ship");
  await button(page, "Undo").click();
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, empty");
});

test("on a small phone, a long hint and the whole board are in view together", async ({
  page,
  program,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, program.items("generate --level expert --seed 2")[0].code);
  for (let steps = 0; steps < 100; steps++) {
    await button(page, "Hint").click();
    await button(page, "Show the step").click();
    await expect(button(page, "Fill it in")).toBeVisible();
    if ((await page.locator(".hint").innerText()).includes("Suppose")) {
      break;
    }
    await button(page, "Fill it in").click();
  }
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
  const bottomOfBoard = () =>
    page.getByRole("grid").evaluate((grid) => grid.getBoundingClientRect().bottom);
  const hint = await page.locator(".hint").boundingBox();
  await expect.poll(bottomOfBoard).toBeLessThanOrEqual(hint?.y ?? 0);
});

test("mistakes are shown only on request", async ({ page }) => {
  await openTiny(page);
  await cell(page, "C2").click();
  await expect(cell(page, "C2")).toHaveAccessibleName("C2, part of a ship");
  await button(page, "Any mistakes?").click();
  await expect(cell(page, "C2")).toHaveAccessibleName(/at fault/);
  await button(page, "Rub them out").click();
  await button(page, "Any mistakes?").click();
  await expect(page.getByText("No mistakes so far.")).toBeVisible();
});

for (const variant of ["Classic", "Digital", "Minesweeper", "Retrograde"]) {
  test(`hints lead to the end of a ${variant} puzzle`, async ({ page }) => {
    await open(page, "solve");
    await button(page, "New puzzle").click();
    await page.getByLabel("Kind of puzzle").selectOption({ label: variant });
    await page.getByLabel("Board", { exact: true }).selectOption("7");
    await button(page, "Make a puzzle").click();
    await expect(page.getByRole("heading", { name: `${variant} · 7 × 7` })).toBeVisible();

    const lead = page.locator(".help .main");
    for (let steps = 0; steps < 49; steps++) {
      await expect(lead).toHaveText(/Hint|Another puzzle/);
      if ((await lead.innerText()) === "Another puzzle") {
        break;
      }
      await button(page, "Hint").click();
      await expect(lead).toHaveText("Show the step");
      await expect(page.getByRole("gridcell", { name: ", new" })).toHaveCount(0);
      await lead.click();
      await expect(page.getByRole("gridcell", { name: ", new" }).first()).toBeVisible();
      await button(page, "Fill it in").click();
      await expect(page.locator(".board-room[aria-busy=true]")).toHaveCount(0);
    }
    await expect(page.getByText(SOLVED)).toBeVisible();
  });
}

test("the walk through a solution tells the program's steps", async ({ page, program }) => {
  const [{ code }] = program.items("generate --size 8 --level expert --seed 2");
  const [{ steps }] = program.items(`solve --explain ${code}`);
  await open(page, code);
  await button(page, "Walk through the solution").click();
  const walk = page.getByRole("dialog");
  await expect(walk.getByText("This is the puzzle.")).toBeVisible();
  for (const step of steps) {
    await page.keyboard.press("PageDown");
    await expect
      .poll(async () => (await walk.locator(".step p").allInnerTexts()).join(" "))
      .toBe(step.text);
    const supposed = walk.getByRole("gridcell", { name: "pencilled in ?" });
    expect((await supposed.count()) > 0).toBe(step.depth > 0);
  }
  await button(page, "Next").click();
  await expect(walk.getByText("All the ships are found.")).toBeVisible();
});

test("an improper puzzle shows its diagnosis", async ({ page }) => {
  await openText(page, CONTRADICTORY);
  await expect(page.getByRole("alert")).toContainText("No solution.These clues cannot all hold");
  await openText(page, AMBIGUOUS);
  await expect(page.getByRole("grid", { name: /Solution [12]/ })).toHaveCount(2);
  await button(page, "Add these clues").click();
  await expect(page.getByRole("gridcell", { name: "given" })).toHaveCount(1);
  await expect(button(page, "Hint")).toBeVisible();
});

test("a printed puzzle is tapped in", async ({ page }) => {
  await open(page, "solve");
  await button(page, "Open").click();
  await button(page, "Tap in a printed puzzle").click();
  await page.getByRole("textbox", { name: "Columns" }).fill("3");
  await page.getByRole("textbox", { name: "Rows" }).fill("3");
  await page.getByLabel("Lengths of the ships").fill("1,1");
  await page.getByRole("rowheader").first().click();
  await page.keyboard.type("101");
  // On its way to 12, the number must not cut the board down to one row.
  await page.getByRole("textbox", { name: "Rows" }).fill("");
  await page.keyboard.type("12\n");
  await expect(page.getByRole("rowheader")).toHaveCount(12);
  await page.getByRole("textbox", { name: "Rows" }).fill("3");
  await page.keyboard.press("Enter");
  await page.reload();
  await page.getByRole("columnheader").first().click();
  for (const key of ["1", "0", "1", "a one-cell ship"]) {
    await button(page, key).click();
  }
  await button(page, "Solve it").click();
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, a one-cell ship, given");
  await expect(button(page, "Hint")).toBeVisible();
  await cell(page, "C3").click();
  await expect(page.getByText(SOLVED)).toBeVisible();
});

test("a file's puzzles are offered to choose from", async ({ page }) => {
  await open(page, "solve");
  await button(page, "Open").click();
  await chooseFiles(page, "Choose a file", [inProject("tests/frozen/variants.jsonl")]);
  await expect(page.getByRole("heading", { name: /^Digital/ })).toBeVisible();
  await page.getByLabel("Choose a puzzle").selectOption({ index: 4 });
  await expect(page.getByRole("heading", { name: /^Retrograde/ })).toBeVisible();
});
