import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** Listens to the whole window for as long as a component is drawn. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, listen);
    return () => removeEventListener(name, listen);
  }, [name]);
}

/** Takes the files that are dropped or pasted anywhere on the page. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const take = (carried: DataTransfer | null): void => {
    if (carried && carried.files.length > 0) {
      onFiles(Array.from(carried.files));
    }
  };
  useWindowEvent("drop", (event) => take(event.dataTransfer));
  useWindowEvent("paste", (event) => {
    // Cells that are copied from a spreadsheet come with a picture of themselves.
    if (!event.clipboardData?.types.includes("text/plain")) {
      take(event.clipboardData);
    }
  });
}

/** An address for a picture that is held in memory. */
export function usePicture(contents: BlobPart | undefined, type: string): string | undefined {
  const address = useMemo(
    () => contents && URL.createObjectURL(new Blob([contents], { type })),
    [contents, type],
  );
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  return address;
}
