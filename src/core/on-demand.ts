/** Code that has not been loaded yet. Whoever can wait does so, and runs the same function again. */
class NeedCode extends Error {
  readonly loading: Promise<void>;

  constructor(loading: Promise<void>) {
    super("Code that is loaded on demand was called outside `withCode`.");
    this.loading = loading;
  }
}

const parts: (() => unknown)[] = [];

/** A module for synchronous code to use, which is fetched the first time that it is. */
export function onDemand<Module extends object>(load: () => Promise<Module>): () => Module {
  let module: Module | undefined;
  const part = () => {
    if (module) return module;
    throw new NeedCode(load().then((loaded) => void (module = loaded)));
  };
  parts.push(part);
  return part;
}

/** `work` may be run several times, so it writes nothing before its last use of such a module. */
export async function withCode<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NeedCode)) throw error;
      await error.loading;
    }
  }
}

export async function loadAllCode(): Promise<void> {
  for (const part of parts) await withCode(part);
}
