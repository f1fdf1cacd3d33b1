import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words.ts";
import { Button } from "./button.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Whether it takes the whole window. */
  isWhole?: boolean;
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, isWhole, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // On a phone, a field with the focus would bring up a keyboard over the other choices.
    if (matchMedia("(pointer: fine)").matches) {
      dialog?.querySelector<HTMLElement>("textarea, select")?.focus();
    }
    // Closing it gives the focus back to the control that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={isWhole ? "whole" : undefined}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button label={say("web-close")} icon="close" look="bare" onPress={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface GuardedProps {
  label: string;
  /** What would be lost. */
  warning: string;
  look?: "quiet" | "danger";
  onConfirm(): void;
}

/** A button that asks before it does what cannot be undone. */
export function GuardedButton({ label, warning, look, onConfirm }: GuardedProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button label={label} look={look} onPress={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row">
            <Button label={label} look="danger" onPress={confirm} />
            <Button label={say("web-cancel")} onPress={() => setAsking(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
