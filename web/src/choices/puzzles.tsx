// The choice of a level and a variant.

import type { JSX } from "preact";
import type { LevelName, VariantName } from "../../generated/engine";
import { type Bound, Select } from "../ui/fields.tsx";
import { capitalised, say, sayIfKnown } from "../words.ts";

export const LEVELS = [
  "easy",
  "medium",
  "hard",
  "expert",
  "master",
  "mixed",
] as const satisfies LevelName[];

export const VARIANTS = [
  "classic",
  "digital",
  "minesweeper",
  "retrograde",
] as const satisfies VariantName[];

export function levelName(level: string): string {
  return level === "mixed" ? say("web-level-mixed") : (sayIfKnown(`level-${level}`) ?? level);
}

export function variantName(variant: string): string {
  return sayIfKnown(`variant-${variant}`) ?? variant;
}

interface LevelProps extends Bound<LevelName> {
  /** Whether it is for a single puzzle, which cannot be mixed. */
  isSingle?: boolean;
}

export function LevelField({ isSingle, ...level }: LevelProps): JSX.Element {
  return (
    <Select
      label={say("web-level")}
      options={LEVELS.filter((option) => !isSingle || option !== "mixed")}
      nameOf={(option) => capitalised(levelName(option))}
      {...level}
    />
  );
}

export function VariantField(variant: Bound<VariantName>): JSX.Element {
  return <Select label={say("web-variant")} options={VARIANTS} nameOf={variantName} {...variant} />;
}
