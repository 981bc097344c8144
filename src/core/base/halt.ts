/** Stops a piece of work on purpose: to refuse it, or to fetch something that it needs. Any other error is a fault. */
export class Halt extends Error {}
