/** A map that iterates over its values. */
export class Collection<T> extends Map<string, T> {
  // @ts-expect-error Foundry's collection breaks Map's contract in just this way.
  override [Symbol.iterator]() {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  override get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key ?? "")) throw new Error(`The key ${key} does not exist in the collection.`);
    return super.get(key ?? "");
  }

  getName(name: string, { strict = false } = {}): T | undefined {
    const entry = this.find((value) => (value as { name?: string }).name === name);
    if (strict && !entry) throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return entry;
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(combine: (total: U, value: T) => U, initial: U): U {
    return this.contents.reduce(combine, initial);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
