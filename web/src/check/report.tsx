// Downloads the class's report, as pages with slips or as a spreadsheet.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReportFormat } from "../../generated/engine";
import { useTask } from "../engine/task.ts";
import { Trouble } from "../engine/trouble.ts";
import { download, PDF } from "../files.ts";
import { printForm } from "../print/form.ts";
import { Button } from "../ui/button.tsx";
import { Progress, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { lane, makeReport, progress } from "./pile.ts";

const TYPES: Record<ReportFormat, string> = {
  pdf: PDF,
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export function ReportButtons(): JSX.Element {
  const task = useTask<void>(lane);
  const [parts, setParts] = useState(0);
  const make = (format: ReportFormat): void =>
    void task.run(async () => {
      setParts(0);
      const bytes = await makeReport(format, printForm.value.paper || "a4", () => {
        if (!task.isBusy.peek()) {
          throw Trouble.cancelled();
        }
        setParts((parts) => parts + 1);
      });
      download(`seabattle-marks.${format}`, TYPES[format], bytes);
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
    </>
  );
}
