/** Code that has not been loaded yet. Whoever can wait does so, and runs the same function again. */
class NeedCode extends Error {
  readonly loading: Promise<void>;

  constructor(loading: Promise<void>) {
    super("Code that is loaded on demand was called outside `withCode`.");
    this.loading = loading;
  }
}

type AnyFunction = (...args: never[]) => unknown;
type Functions<Module> = { [Name in keyof Module as Module[Name] extends AnyFunction ? Name : never]: Module[Name] };

const loaders: (() => Promise<void>)[] = [];
let watcher: ((name: string) => void) | undefined;

/** A module's functions, for synchronous code. Naming one costs nothing; the first call of any fetches the module. */
export function onDemand<Module extends object>(load: () => Promise<Module>): Functions<Module> {
  let module: Module | undefined;
  const fetch = async () => void (module = await load());
  loaders.push(fetch);
  return new Proxy({} as Functions<Module>, {
    get:
      (_target, name) =>
      (...args: never[]) => {
        if (!module) throw new NeedCode(fetch());
        watcher?.(String(name));
        return (module[name as keyof Module] as AnyFunction)(...args);
      },
  });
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

/** Fetches it all ahead of its use. `onCall` hears of each use that would have had to. */
export async function loadAllCode(onCall?: (name: string) => void): Promise<void> {
  watcher = onCall;
  // A module that is loaded may name more.
  for (let done = 0; done < loaders.length;) {
    const next = loaders.slice(done);
    done = loaders.length;
    await Promise.all(next.map((load) => load()));
  }
}
