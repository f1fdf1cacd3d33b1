// The engine decodes the pictures that it knows, so that they are marked as on the command line.
// The browser decodes the rest, where it can.

import type { Upload } from "../../generated/engine";
import { Trouble } from "../engine/trouble.ts";
import { say } from "../words.ts";

/** An iPhone makes no bigger canvas. A whole page is sharp at a third of this. */
const MOST_PIXELS = 16_000_000;

/** HEIC and AVIF files open with a box of this type. */
function isHeicOrKin(bytes: Uint8Array): boolean {
  return bytes[0] === 0 && new TextDecoder().decode(bytes.subarray(4, 8)) === "ftyp";
}

async function asPng(bytes: Uint8Array): Promise<Uint8Array> {
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]));
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(
    Math.floor(scale * bitmap.width),
    Math.floor(scale * bitmap.height),
  );
  const pen = canvas.getContext("2d");
  if (!pen) {
    throw new Error("there is no canvas");
  }
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const png = await canvas.convertToBlob({ type: "image/png" });
  return new Uint8Array(await png.arrayBuffer());
}

export async function readable(upload: Upload): Promise<Upload> {
  if (!isHeicOrKin(upload.bytes)) {
    return upload;
  }
  try {
    return { name: upload.name, bytes: await asPng(upload.bytes) };
  } catch {
    throw Trouble.saying(say("web-heic", { name: upload.name }));
  }
}
