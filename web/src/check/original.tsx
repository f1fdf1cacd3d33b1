import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type KeptFile, load } from "../files.ts";
import { usePicture } from "../ui/hooks.ts";

/** A photo as it was taken, by which to tell whose sheet could not be read. Nothing for a PDF. */
export function Original({ file }: { file: KeptFile }): JSX.Element | null {
  const [bytes, setBytes] = useState<BlobPart>();
  const hide = (): void => setBytes(undefined);
  useEffect(() => {
    load(file).then((upload) => setBytes(upload.bytes.slice()), hide);
  }, [file.id]);
  // The browser tells a picture's format by its bytes.
  const picture = usePicture(bytes, "image/jpeg");
  return picture ? <img class="original" src={picture} alt={file.name} onError={hide} /> : null;
}
