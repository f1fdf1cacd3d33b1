// The bundler puts these in.

/** Differs from one build of the engine to the next. */
declare const ENGINE_ID: string;
declare const LICENCES: string;
