// Every screen, in every language, on a phone and on a laptop: it fits, and axe finds nothing serious.

import { readdirSync, readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { type Page, test as plainTest } from "@playwright/test";
import { type MessageId, SOURCES } from "../generated/messages.ts";
import {
  AMBIGUOUS,
  button,
  chooseFiles,
  expect,
  inProject,
  open,
  STRAY_STROKE,
  test,
  unfold,
} from "./common.ts";

const PHONE = { width: 360, height: 720 };
const LAPTOP = { width: 1280, height: 720 };

async function expectAccessible(page: Page, screen: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  expect.soft(found, screen).toEqual([]);

  const overflowing = await page.evaluate(() => {
    const boxes = [...document.querySelectorAll("html, dialog, .button, .board-room, nav a")];
    return boxes
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.outerHTML.slice(0, 80));
  });
  expect.soft(overflowing, screen).toEqual([]);
  expect.soft(await page.locator("body").innerText(), screen).not.toMatch(/\bweb-[a-z]+|[{}]/);
}

async function tour(page: Page, language: string): Promise<void> {
  const say = (id: MessageId) =>
    new RegExp(`^${id} = (.*)$`, "m").exec(SOURCES[language] ?? "")?.[1] ?? id;
  const press = (id: MessageId) => button(page, say(id)).last().click();
  const choose = (id: MessageId) => page.getByRole("radio", { name: say(id), exact: true }).check();
  const goTo = (id: MessageId) => page.getByRole("link", { name: say(id) }).click();
  const see = async (screen: string, selector: string) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await expectAccessible(page, screen);
  };

  await open(page);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await choose("web-kind-class");
  await page
    .locator("textarea")
    .fill(Array.from({ length: 14 }, (_, at) => `Ann Lee${"e".repeat(at)}`).join("\n"));
  await unfold(page, say("web-more"));
  await see("a class set", ".paper img");
  await choose("web-kind-sheets");
  await see("game sheets", ".paper img");
  await press("web-settings");
  await see("the settings", "dialog");
  await press("web-close");

  await goTo("web-check");
  await see("nothing handed in", ".drop-zone");
  await chooseFiles(page, say("web-add-files"), [STRAY_STROKE]);
  await see("an unsure photo", ".cell.unsure");

  await goTo("web-solve");
  await press("web-hint");
  await press("web-show-step");
  await see("a hint", ".cell.new");
  await press("web-walk");
  await press("web-next");
  await see("the walk", "dialog .cell.new");
  await press("web-close");
  await press("web-open-puzzle");
  await page.locator("dialog textarea").fill(AMBIGUOUS);
  await see("opening a puzzle", "dialog");
  await press("web-open-puzzle");
  await see("a diagnosis", "figure");
  await press("web-edit");
  await see("the editor", ".editor .cell");

  await goTo("web-play");
  await press("web-random-fleet");
  await see("placing a fleet", ".notice.good");
  await press("web-start-game");
  await page.getByLabel(say("web-advice")).check();
  await see("a game", ".cell.best");
}

const TOURS = [
  ...Object.keys(SOURCES).map((language) => ({ language, viewport: PHONE })),
  { language: "en", viewport: LAPTOP },
];

for (const { language, viewport } of TOURS) {
  test.describe(() => {
    test.use({ locale: language, viewport });
    test(`every screen in ${language}, ${viewport.width} wide`, ({ page }) => tour(page, language));
  });
}

for (const [locale, language, paper] of [
  ["en-US", "en", "letter"],
  ["de-AT", "de", "a4"],
  ["fr-CA", "en", "letter"],
] as const) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser in ${locale} starts in ${language}, on ${paper}`, async ({ page }) => {
      await open(page);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("select:has(option[value=a4])")).toHaveValue(paper);
    });
  });
}

test("another language changes the engine's words too", async ({ page }) => {
  await open(page, "check");
  await chooseFiles(page, "Add photos or scans", [STRAY_STROKE]);
  await expect(page.getByText("Not sure about E9.")).toBeVisible();
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByText("Nicht sicher erkannt: E9.")).toBeVisible();
});

plainTest("the page uses each of its messages", () => {
  const folder = inProject("web/src");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const code = files.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
  // An id may be made from a value: `web-kind-${kind}`. Values with no such prefix are in quotes.
  const isUsed = (id: string) =>
    code.includes(`"${id}"`) ||
    code.includes(`"${id.replace("web-", "")}"`) ||
    [...code.matchAll(/`(web-[a-z-]+)\$/g)].some(([, prefix = id]) => id.startsWith(prefix));
  const ids = SOURCES.en?.match(/^web-[a-z-]+/gm) ?? [];
  expect(ids.length).toBeGreaterThan(200);
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});
