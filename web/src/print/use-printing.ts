// Makes the pages for the choices, as they change: first a few to look at, and then the PDF.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Printed } from "../../generated/engine";
import { Lane } from "../engine/lane.ts";
import { pause, type Task, useResult } from "../engine/task.ts";
import { context } from "../preferences.ts";
import { orderOf, type PrintForm } from "./form.ts";

/** Pages are laid out from the first each time, so several are fetched at once. */
const PAGES_AT_ONCE = 6;
/** Longer than the gap between keystrokes, so that typing does not start the work at each. */
const SETTLING_MILLISECONDS = 180;

const lane = new Lane();

interface Printing {
  task: Task<Printed>;
  svg: string | undefined;
  page: number;
  isStale: boolean;
  turnTo(page: number): void;
}

interface Shown {
  /** The choices that the pages are of. */
  key: string;
  first: number;
  svgs: string[];
}

export function usePrinting(form: PrintForm, isReady: boolean): Printing {
  const key = JSON.stringify([form, context.value]);
  const [shown, setShown] = useState<Shown>();
  const [turned, setTurned] = useState({ key, page: 0 });
  const hasRun = useRef(false);

  const task = useResult<Printed>(
    lane,
    form,
    isReady
      ? async (ask) => {
          await pause(hasRun.current ? SETTLING_MILLISECONDS : 0);
          hasRun.current = true;
          const order = await orderOf(form);
          setShown({ key, first: 0, svgs: await ask("preview", { order, first: 0, count: 1 }) });
          return ask("print", order);
        }
      : undefined,
  );

  const page = turned.key === key ? turned.page : 0;
  const current = shown?.key === key ? shown.svgs[page - shown.first] : undefined;
  const first = page - (page % PAGES_AT_ONCE);
  const needsPages = shown?.key === key && current === undefined;
  useEffect(() => {
    let isWanted = needsPages;
    const fetchPages = async (): Promise<void> => {
      const order = await orderOf(form);
      const svgs = await lane.ask("preview", { order, first, count: PAGES_AT_ONCE });
      if (isWanted) {
        setShown({ key, first, svgs });
      }
    };
    if (needsPages) {
      // The PDF of these pages is made, so only a cancel or a crash fails here. It starts over.
      fetchPages().catch(() => isWanted && setTurned({ key, page: shown?.first ?? 0 }));
    }
    return () => {
      isWanted = false;
    };
  }, [key, first, needsPages]);

  return {
    task,
    svg: current ?? shown?.svgs[0],
    page,
    isStale: current === undefined,
    turnTo: (page) => setTurned({ key, page }),
  };
}
