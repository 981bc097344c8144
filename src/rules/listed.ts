import type { Rule } from "../core/extension/rule.ts";

export const BOOKS = ["orcon", "fiberverse", "tribute", "scenes"] as const;
export type Book = (typeof BOOKS)[number];

export interface Listed {
  rule: Rule;
  book: Book;
  /** A second book with the same rule. */
  also?: Book;
  /** The preset `all` leaves it off. */
  strict?: boolean;
}
