// Downloads the class's report, as pages with slips or as a spreadsheet.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReportFormat } from "../../generated/engine";
import { useTask } from "../engine/task.ts";
import { Trouble } from "../engine/trouble.ts";
import { download, PDF } from "../files.ts";
import { Button } from "../ui/button.tsx";
import { Notes, Progress, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { lane } from "./marker.ts";
import { progress } from "./pile.ts";
import { makeReport } from "./report-file.ts";

const TYPES: Record<ReportFormat, string> = {
  pdf: PDF,
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export function ReportButtons(): JSX.Element {
  const task = useTask<string[]>(lane);
  const [parts, setParts] = useState(0);
  const make = (format: ReportFormat): void =>
    void task.run(async (_, checkWanted) => {
      setParts(0);
      const { bytes, notes } = await makeReport(format, (done) => {
        checkWanted();
        setParts(done);
      });
      checkWanted();
      if (!bytes) {
        // The worker has lost its markings since they were read.
        throw Trouble.cancelled();
      }
      download(`seabattle-marks.${format}`, TYPES[format], bytes);
      return notes;
    });
  const { done, total } = progress.value;
  const isIdle = done < total || task.isBusy.value;
  return (
    <>
      <div class="row">
        <Button
          label={say("web-download-report")}
          icon="download"
          look="main"
          isIdle={isIdle}
          onPress={() => make("pdf")}
        />
        <Button label={say("web-download-marks")} isIdle={isIdle} onPress={() => make("xlsx")} />
      </div>
      {task.isBusy.value ? (
        <Progress
          label={say("web-working")}
          done={parts}
          total={total}
          onCancel={() => task.cancel()}
        />
      ) : (
        <Status task={task} />
      )}
      <Notes notes={task.result.value} />
    </>
  );
}
