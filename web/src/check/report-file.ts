// Makes the class's report, of the pile as it is when the report is finished.

import type { ReportFile, ReportFormat, Row } from "../../generated/engine";
import { pause } from "../engine/task.ts";
import { Trouble } from "../engine/trouble.ts";
import { load } from "../files.ts";
import { context } from "../preferences.ts";
import { printForm } from "../print/form.ts";
import { checkForm } from "./form.ts";
import { gridsOf, lane, partOf, rosterIfRead } from "./marker.ts";
import { isStopped, partsIn, progress, readings } from "./pile.ts";

/** How often to look whether the pile has been read. */
const LOOK_MILLISECONDS = 100;

/** Hears how many parts are ready. It throws to stop the work. */
type Watcher = (done: number) => void;

async function wholePileIsRead(watch: Watcher): Promise<void> {
  isStopped.value = false;
  while (progress.value.done < progress.value.total) {
    watch(progress.value.done);
    await pause(LOOK_MILLISECONDS);
  }
}

/** The worker reads again any part that it does not hold, as after a reload. */
async function reportRows(watch: Watcher): Promise<Row[]> {
  const rows: Row[] = [];
  for (const file of checkForm.value.files) {
    const reading = readings.value[file.id];
    if (reading?.failure) {
      rows.push({ failed: { title: file.name, reason: reading.failure.message } });
    }
    for (const index of partsIn(file)) {
      const title = reading?.titles[index] ?? file.name;
      const failure = reading?.parts[index]?.failure;
      if (failure) {
        rows.push({ failed: { title, reason: failure.message } });
      } else {
        const part = partOf(file, index);
        // The report names the pupils itself.
        await gridsOf(file, { part, roster: undefined });
        rows.push({ marked: part });
      }
      watch(rows.length);
    }
  }
  return rows;
}

/** It has Print's paper, and Print's font for the names that need one. */
async function reportOfRows(format: ReportFormat, watch: Watcher): Promise<ReportFile> {
  const rows = await reportRows(watch);
  const { paper, font } = printForm.value;
  const roster = await rosterIfRead();
  return lane.ask("report", { rows, roster, format, paper, font: font && (await load(font)) });
}

export async function makeReport(format: ReportFormat, watch: Watcher): Promise<ReportFile> {
  const state = (): string => JSON.stringify([checkForm.value, context.value]);
  for (;;) {
    await wholePileIsRead(watch);
    const before = state();
    const outcome = await reportOfRows(format, watch).catch(Trouble.of);
    // A correction or a photo that came meanwhile must be in it.
    if (state() === before) {
      if (outcome instanceof Trouble) {
        throw outcome;
      }
      return outcome;
    }
    watch(0);
  }
}
