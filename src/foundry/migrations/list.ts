import { toFormat2 } from "./format-2.ts";

/** Stored data of a format that the types no longer describe. */
export type Source = Record<string, unknown>;

/** What can have a format of its own. `docs/developers/releasing.md` says what each function is given. */
export type Kind = "actor" | "item" | "message" | "effect" | "rules" | "world";

/** Each function changes its argument, and converts only the keys that are there: a token stores part of an actor. */
export type Migration = { to: number } & Partial<Record<Kind, (source: Source) => void>>;

/** In order. The last one's `to` is `SCHEMA_VERSION`. */
export const MIGRATIONS: Migration[] = [toFormat2];
