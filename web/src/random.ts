/** Seeds have at most nine digits, as on the command line, so that they are easy to copy. */
export const MOST_SEED = 999_999_999;

export function newSeed(): number {
  return Math.floor(Math.random() * MOST_SEED);
}

/** `crypto.randomUUID` is missing where a page is served without TLS. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
