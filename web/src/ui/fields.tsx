// The controls of forms. Each has a visible label.

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { discard, type KeptFile, keep } from "../files.ts";
import type { Stored } from "../store.ts";
import { say } from "../words.ts";
import { Button, FileButton } from "./button.tsx";

export interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

interface Field<Value> extends Bound<Value> {
  label: string;
}

/** Gives each field of a record as a value that a control can change. */
export function fieldsOf<Data extends object>(form: Bound<Data>) {
  return <Key extends keyof Data>(key: Key): Bound<Data[Key]> => ({
    value: form.value[key],
    onChange: (value) => form.onChange({ ...form.value, [key]: value }),
  });
}

/** The same for a stored record. A change that comes late leaves the other fields as they are by then. */
export function storedFields<Data extends object>(stored: Stored<Data>) {
  return <Key extends keyof Data>(key: Key): Bound<Data[Key]> => ({
    value: stored.value[key],
    onChange: (value) => stored.update({ ...stored.value, [key]: value }),
  });
}

interface Choice<Value> extends Field<Value> {
  options: readonly Value[];
  nameOf(option: Value): string;
}

/** A value that is not among the options, such as one that was typed elsewhere, is added to them. */
export function Select<Value extends string | number>(props: Choice<Value>): JSX.Element {
  const { label, value, onChange, nameOf } = props;
  const options = props.options.includes(value) ? props.options : [...props.options, value];
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface ChipsProps<Value> extends Choice<Value> {
  signOf?(option: Value): JSX.Element;
}

/** A few options that are all in view, and that need no label to be understood. */
export function Chips<Value extends string>(props: ChipsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="chips">
      <legend class="unseen">{props.label}</legend>
      {props.options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          {props.signOf?.(option)}
          {props.nameOf(option)}
        </label>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="toggle wide">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface TextProps extends Field<string> {
  /** With more than one, it takes line breaks. */
  lines?: number;
  example?: string;
  /** While there is one, Enter calls it, and a line break takes Shift too. */
  onSubmit?: () => void;
}

export function Text({ label, value, onChange, lines, example, onSubmit }: TextProps): JSX.Element {
  const id = useId();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (onSubmit && event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      onSubmit();
    }
  };
  // A spelling service could take names off the device.
  const shared = {
    id,
    value,
    placeholder: example,
    spellcheck: false,
    autocomplete: "off",
    onKeyDown,
  };
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      {lines ? (
        <textarea
          {...shared}
          rows={lines}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      ) : (
        <input {...shared} type="text" onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </div>
  );
}

interface CountProps extends Field<number> {
  least: number;
  most: number;
  isWide?: boolean;
  /** Whether a typed number counts only once it is finished, as the 1 of 12 would do harm. */
  waits?: boolean;
}

export function Count(props: CountProps): JSX.Element {
  const { label, value, onChange, least, most, isWide, waits } = props;
  const id = useId();
  // What is being typed may not be a good number yet.
  const [draft, setDraft] = useState<string>();
  const change = (wanted: number): void => onChange(Math.max(least, Math.min(most, wanted)));
  const take = (text: string): void => {
    if (/^\s*\d+\s*$/.test(text)) {
      change(Number(text));
    }
  };
  const type = (text: string): void => {
    setDraft(text);
    if (!waits) {
      take(text);
    }
  };
  const step = (by: number): void => {
    setDraft(undefined);
    change(value + by);
  };
  return (
    <div class={isWide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <div class="stepper">
        <Button
          label={say("web-fewer", { what: label })}
          icon="minus"
          look="bare"
          isIdle={value <= least}
          onPress={() => step(-1)}
        />
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={draft ?? value}
          onInput={(event) => type(event.currentTarget.value)}
          onChange={(event) => waits && take(event.currentTarget.value)}
          onBlur={() => setDraft(undefined)}
        />
        <Button
          label={say("web-more-of", { what: label })}
          icon="plus"
          look="bare"
          isIdle={value >= most}
          onPress={() => step(1)}
        />
      </div>
    </div>
  );
}

/** Puts a file in place of the one that a field has kept. */
export async function replaceFile(field: Bound<KeptFile | undefined>, file?: File): Promise<void> {
  field.onChange(file && (await keep(file)));
  await discard(field.value);
}

export function FileField(field: Field<KeptFile | undefined>): JSX.Element {
  const { label, value } = field;
  if (!value) {
    return (
      <div class="wide">
        <FileButton label={label} onFiles={([file]) => void replaceFile(field, file)} />
      </div>
    );
  }
  return (
    <div class="kept-file wide">
      <span>{value.name}</span>
      <Button
        label={say("web-remove-file", { name: value.name })}
        icon="close"
        look="bare"
        onPress={() => void replaceFile(field)}
      />
    </div>
  );
}

interface FoldProps {
  label: string;
  children: ComponentChildren;
}

/** Fields that few people need. */
export function Fold({ label, children }: FoldProps): JSX.Element {
  return (
    <details class="fold wide">
      <summary>{label}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}
