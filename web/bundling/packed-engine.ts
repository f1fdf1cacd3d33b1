// The engine, compressed. Brotli makes it a quarter smaller than gzip, and unpacks as quickly.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const ENGINE = "generated/engine_bg.wasm";
/** Packing takes a minute, so its result is kept for as long as the engine is the same. */
const CACHE = "generated/packed";

/** It changes whenever the engine does. */
export function engineId(): string {
  return createHash("sha256").update(readFileSync(ENGINE)).digest("hex");
}

export function packedEngine(): Buffer {
  const cached = `${CACHE}/${engineId()}`;
  if (!existsSync(cached)) {
    const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
    rmSync(CACHE, { recursive: true, force: true });
    mkdirSync(CACHE);
    writeFileSync(`${cached}.part`, brotliCompressSync(readFileSync(ENGINE), { params }));
    renameSync(`${cached}.part`, cached);
  }
  return readFileSync(cached);
}
