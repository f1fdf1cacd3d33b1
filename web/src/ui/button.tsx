import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface Appearance {
  label: string;
  icon?: IconName;
  /** A screen has one main button. A bare one shows only its icon. */
  look?: "main" | "quiet" | "danger" | "bare";
}

interface ButtonProps extends Appearance {
  onPress(): void;
  /** It keeps the focus while it does nothing, so that a keyboard does not lose its place. */
  isIdle?: boolean;
}

export function Button({ label, icon, look, onPress, isIdle }: ButtonProps): JSX.Element {
  const isBare = look === "bare";
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={isBare ? label : undefined}
      title={isBare ? label : undefined}
      aria-disabled={isIdle || undefined}
      onClick={() => isIdle || onPress()}
    >
      {icon && <Icon name={icon} />}
      {!isBare && label}
    </button>
  );
}

interface FileButtonProps extends Appearance {
  onFiles(files: File[]): void;
  multiple?: boolean;
  /** Whether it opens the camera, where there is one. */
  camera?: boolean;
}

export function FileButton({ onFiles, multiple, camera, ...look }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    const files = Array.from(chooser.files ?? []);
    // The same file may be chosen again.
    chooser.value = "";
    if (files.length > 0) {
      onFiles(files);
    }
  };
  return (
    <>
      <Button icon={camera ? "camera" : "file"} {...look} onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={camera ? "image/*" : undefined}
        capture={camera ? "environment" : undefined}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
