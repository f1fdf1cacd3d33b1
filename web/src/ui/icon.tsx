import type { JSX } from "preact";

/** Line drawings in a square of 24. */
const PATHS = {
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  check: "M4 13l5 5L20 6",
  solve: "M4 4h16v16H4zM4 12h16M12 4v16",
  play: "M12 5a7 7 0 1 0 .01 0zM12 2v6M12 16v6M2 12h6M16 12h6",
  settings: "M4 7h7M17 7h3M4 17h3M13 17h7M14 4a3 3 0 1 0 .01 0zM10 14a3 3 0 1 0 .01 0z",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  shuffle: "M20 12a8 8 0 1 1-2.5-5.8M19 3v4h-4",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
