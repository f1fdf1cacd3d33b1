import type { Page } from "@playwright/test";
import { button, cell, crashNextAnswers, downloaded, drag, expect, open, test } from "./common.ts";

async function start(page: Page, rules: string): Promise<void> {
  await open(page, "play");
  await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
  await page.getByLabel("The computer plays").selectOption("random");
  await button(page, "Place at random").click();
  await button(page, "Start the game").click();
  await expect(page.locator(".turn")).toBeVisible();
}

/** Shoots at the first open cells, or gives up the first ship afloat. */
async function takeTurn(page: Page): Promise<void> {
  const board = page.locator(".waters.active").getByRole("grid");
  const question = await page.locator(".turn .headline").innerText();
  if (question.includes("mine")) {
    await board.locator(".is-ship:not(.sunk)").first().click();
  } else {
    const shots = Number(/of (\d+)/.exec(question)?.[1] ?? 1);
    for (let shot = 0; shot < shots; shot++) {
      const empty = board.getByRole("gridcell", { name: /, empty$/ });
      await ((await empty.count()) > 0 ? empty : board.locator(".known:not(.aimed)"))
        .first()
        .click();
    }
    if (shots > 1) {
      await button(page, "Fire").click();
    }
  }
  await expect(page.locator(".turn[aria-busy=true]")).toHaveCount(0);
}

for (const rules of ["mini", "mines", "salvo", "three-player"]) {
  test(`a whole game of ${rules} is fair, by the program's referee`, async ({ page, program }) => {
    await start(page, rules);
    for (let turn = 0; turn < 250 && !(await button(page, "Download the record").count()); turn++) {
      await takeTurn(page);
      if (turn === 3) {
        const told = await page.locator(".moves").textContent();
        await page.reload();
        await expect(page.locator(".moves")).toHaveText(told ?? "");
      }
    }
    const record = (await downloaded(page, "Download the record")).toString();
    expect(program.items("referee", record)[0]).toMatchObject({ violations: [], finished: true });
  });
}

test("every rule set can be played", async ({ page }) => {
  await open(page, "play");
  const options = page.getByRole("combobox", { name: "Rules" }).getByRole("option");
  await expect(options).toHaveCount(15);
  for (const name of await options.evaluateAll((all) =>
    all.map((one) => one.getAttribute("value")),
  )) {
    await start(page, name ?? "");
    // If the first shot hits a mine, it is told only after the forfeit.
    await takeTurn(page);
    await takeTurn(page);
    await expect(page.locator(".turn .latest")).toContainText("You");
    await button(page, "New game").click();
    await page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  }
});

test("a fleet that is placed by hand must be legal, and the adviser gives chances", async ({
  page,
  program,
}) => {
  await open(page, "play");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("mini");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await drag(page, cell(page, "A1"), cell(page, "C1"));
  await drag(page, cell(page, "A3"), cell(page, "A4"));
  await cell(page, "D5").click();
  await expect(button(page, "Start the game")).toBeDisabled();
  await cell(page, "E2").click();
  await button(page, "Start the game").click();
  await expect(cell(page.getByRole("grid").last(), "E2")).toHaveAccessibleName(
    "E2, part of a ship",
  );

  await page.getByLabel("Show the chances").check();
  const [{ chance }] = program.items("advise --rules mini", ".....\n".repeat(5));
  const percents = chance.flat().map((share: number) => String(Math.round(100 * share)));
  await expect(page.getByRole("grid", { name: "Computer" }).getByRole("gridcell")).toHaveText(
    percents,
  );
  await expect(page.getByRole("gridcell", { name: "best shot" })).toHaveCount(1);
});

test("a shot that is tried again after a crash is kept", async ({ page }) => {
  await start(page, "mini");
  await crashNextAnswers(page);
  await cell(page, "C3").click();
  await button(page, "Try again").click();
  await expect(page.locator(".turn .latest")).toContainText("You: C3");
  await expect(cell(page, "C3")).not.toHaveAccessibleName(/aimed at/);
});
