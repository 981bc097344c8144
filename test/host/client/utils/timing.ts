import { track } from "../pending.ts";

export function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let latest = 0;
  return function (this: unknown, ...args: Args): void {
    const call = ++latest;
    const wait = new Promise((resolve) => setTimeout(resolve, delay));
    void track(
      wait.then(() => {
        if (call === latest) callback.apply(this, args);
      }),
    );
  };
}

/** Runs tasks one at a time, in the order in which they were added. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
