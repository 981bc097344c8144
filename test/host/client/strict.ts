import type { Data } from "../shared/data.ts";
import { generation } from "./page.ts";

/** Logs as well as throws, so that a `catch` in the system cannot hide the mistake from a test. */
export function fail(message: string): never {
  const error = new Error(message);
  console.error(error);
  throw error;
}

export function unimplemented(what: string): never {
  fail(`The test host does not implement ${what} (generation ${generation}).`);
}

export function deprecated(what: string): never {
  fail(`${what} is deprecated or absent in generation ${generation}.`);
}

export function onlyIn(wanted: number, what: string): void {
  if (generation !== wanted) deprecated(what);
}

export function knownOptions(what: string, options: object, known: string): void {
  const unknown = Object.entries(options).find(
    ([key, value]) => value !== undefined && !known.split(" ").includes(key),
  );
  if (unknown) unimplemented(`the option "${unknown[0]}" of ${what}`);
}

/** An object on which reading an unknown name throws. */
export function namespace<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && !/^(then|toJSON|__.*)$/.test(key)) {
        unimplemented(`${name}.${key}`);
      }
      const value = Reflect.get(target, key) as unknown;
      // A method with private members must run on the instance, not on the proxy.
      return typeof value === "function" && !Object.hasOwn(target, key) ? (value.bind(target) as unknown) : value;
    },
  });
}

const stubs = new WeakSet<object>();

export function forbid(holder: object, key: string, refuse: () => never): void {
  stubs.add(refuse);
  Object.defineProperty(holder, key, { get: refuse, set: refuse, configurable: true });
}

/** Makes each member that Foundry's class has and the host's lacks throw, instead of being undefined. */
export function stubMissingMembers(name: string, cls: { prototype: object }, fields: string[] = []): void {
  for (const member of REAL_MEMBERS[name] ?? []) {
    const key = member.replace("static ", "");
    const holder = key === member ? cls.prototype : cls;
    if (!(key in holder) && !fields.includes(key)) forbid(holder, key, () => unimplemented(`${name}'s ${member}`));
  }
}

/** An override of a member that the host lacks would never be called here, though Foundry would call it. */
export function checkOverrides(cls: { name: string; prototype: object }): void {
  for (const start of [cls, cls.prototype]) {
    const defined = new Set<string>();
    for (let holder: object | null = start; holder; holder = Object.getPrototypeOf(holder) as object | null) {
      for (const key of Object.getOwnPropertyNames(holder)) {
        const { get } = Object.getOwnPropertyDescriptor(holder, key) as { get?: object };
        if (!get || !stubs.has(get)) defined.add(key);
        else if (defined.has(key)) unimplemented(`the member "${key}", which ${cls.name} overrides`);
      }
    }
  }
}

const baseCalls = new WeakMap<object, Record<string, number>>();

/** Called by a base method, for `requireSuper` to see. */
export function reachedBase(instance: object, method: string): void {
  const counts = baseCalls.get(instance) ?? {};
  baseCalls.set(instance, { ...counts, [method]: (counts[method] ?? 0) + 1 });
}

/** Calls a method, and fails unless its overrides call `super` or veto by returning false. */
export function requireSuper(instance: object, method: string, ...args: unknown[]): unknown {
  const count = () => baseCalls.get(instance)?.[method];
  const before = count();
  const check = (result: unknown) => {
    if (result !== false && count() === before) fail(`${instance.constructor.name}#${method} does not call super.`);
    return result;
  };
  const result = ((instance as Data)[method] as (...args: unknown[]) => unknown).apply(instance, args);
  return result instanceof Promise ? result.then(check) : check(result);
}
