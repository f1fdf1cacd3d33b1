// The page and the program must give the same puzzles, counts and verdicts. A PDF has no date, so
// equal puzzles give equal files.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  button,
  chooseFiles,
  downloaded,
  expect,
  expectAllRead,
  expectSameFile,
  inProject,
  open,
  SHEET,
  test,
  unfold,
} from "./common.ts";

const SAME_PAGES = {
  "kind=puzzles&count=200&level=mixed": "generate -n 200 --level mixed",
  "kind=puzzles&count=4&level=master": "generate -n 4 --level master",
  "kind=puzzles&count=12&level=mixed&variant=digital":
    "generate -n 12 --level mixed --variant digital",
  "kind=puzzles&count=12&level=mixed&variant=minesweeper":
    "generate -n 12 --level mixed --variant minesweeper",
  "kind=puzzles&count=12&level=mixed&variant=retrograde":
    "generate -n 12 --level mixed --variant retrograde",
  "kind=puzzles&count=4&size=15&level=hard&hiddenTallies=3":
    "generate -n 4 --size 15 --level hard --hide-tallies 3",
  "kind=puzzles&count=4&rules=tetrominoes&lesson=true": "generate -n 4 --rules tetrominoes --intro",
  "kind=book&bookCount=8": "generate -n 8 --level mixed --book --paper 6x9in",
  "kind=sheets&copies=3&layout=halves&prefill=true&rules=mines":
    "sheet -n 3 --per-page 2 --prefill --rules mines",
  "kind=games&game=coordinates&fourQuadrants=true&prefill=true":
    "sheet --game coordinates --quadrants 4 --prefill",
};

for (const [query, line] of Object.entries(SAME_PAGES)) {
  test(line, async ({ page, program }) => {
    await open(page, `print?${query}&seed=11`);
    expectSameFile(await downloaded(page), program.file(`${line} --seed 11`, "native.pdf"));
  });
}

test("the other games", async ({ page, program }) => {
  for (const game of ["tanks", "tic-tac-toe", "five-in-a-row", "alphabet-race", "tournament"]) {
    await open(page, `print?kind=games&game=${game}`);
    await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue(game);
    expectSameFile(await downloaded(page), program.file(`sheet --game ${game}`, `${game}.pdf`));
  }
});

test("the counts of fleets", async ({ page, program }) => {
  await open(page, "play");
  await unfold(page, "More choices");
  for (const rules of ["classic", "five-ships", "mini"]) {
    await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
    await button(page, "How many fleets are there?").click();
    const count = BigInt(program.items(`count --rules ${rules}`)[0].count).toLocaleString("en");
    await expect(page.getByText(`Legal fleets: ${count}.`)).toBeVisible();
  }
});

test("the verdicts on typed fleets, photos and scans", async ({ page, program }) => {
  // Each fleet but the first has one more cell turned over, so most are illegal in their own way.
  const fleets = program.items("fleet -n 25 --seed 4").map(({ grid }, index) => {
    const cells = [...grid.join("")];
    if (index > 0) {
      cells[4 * index] = cells[4 * index] === "#" ? "~" : "#";
    }
    return JSON.stringify({ grid: cells.join("").match(/.{10}/g) });
  });
  const frozen = ["puzzle-page.pdf", "puzzle-code-2.png", "variant-grids.png", "fleet.xlsx"];
  const paths = [SHEET, ...frozen.map((name) => inProject(`tests/frozen/${name}`))];
  const files = paths.map((path) => program.write(basename(path), readFileSync(path)));
  files.push(program.write("fleets.jsonl", fleets.join("\n")));
  const line = `verify ${files.map((file) => basename(file)).join(" ")}`;

  await open(page, "check");
  await chooseFiles(page, "Add photos or scans", files);
  await expectAllRead(page, program.items(line).length);
  expectSameFile(await downloaded(page, "Download spreadsheet"), program.file(line, "marks.xlsx"));
});
