/** Put in by the bundler: the methods and getters of Foundry's classes, by class. */
declare const REAL_MEMBERS: Record<string, string[]>;

declare module "*.peggy" {
  export function parse(text: string): unknown;
}
