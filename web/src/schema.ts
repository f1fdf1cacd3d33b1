// Fields of stored records. Each takes its usual value in place of a missing or bad one.

import * as v from "valibot";

export const text = (usual = "") => v.fallback(v.string(), usual);

export const flag = (usual = false) => v.fallback(v.boolean(), usual);

export const Index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

export const whole = (usual: number | (() => number)) => v.fallback(Index, usual);

export const oneOf = <const Options extends readonly string[]>(
  options: Options,
  usual: Options[number],
) => v.fallback(v.picklist(options), usual);

export const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

export const list = <Schema extends v.GenericSchema>(item: Schema) =>
  v.fallback(v.array(item), () => []);

/** A record within a record. */
export const nested = <Schema extends v.GenericSchema>(schema: Schema, usual: object = {}) =>
  v.fallback(schema, () => v.parse(schema, usual));
