function extend(holder: object, members: object): void {
  for (const [key, value] of Object.entries(members)) {
    Object.defineProperty(holder, key, { value, writable: true, configurable: true });
  }
}

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

type Visit = (value: unknown) => unknown;

/** The commonest of Foundry's additions to the built-in types. */
export function extendPrimitives(): void {
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)) });
  extend(Number, {
    isNumeric: (value: unknown) =>
      value !== "" && value !== null && !Array.isArray(value) && !Number.isNaN(Number(value)),
  });
  extend(Array, { fromRange: (length: number, min = 0) => Array.from({ length }, (_, index) => index + min) });
  extend(Array.prototype, {
    filterJoin(this: unknown[], separator: string) {
      return this.filter(Boolean).join(separator);
    },
  });
  extend(String.prototype, {
    capitalize(this: string) {
      return capitalize(this);
    },
    titleCase(this: string) {
      return this.toLowerCase().split(" ").map(capitalize).join(" ");
    },
  });
  extend(Set.prototype, {
    first(this: Set<unknown>) {
      return [...this][0];
    },
    map(this: Set<unknown>, transform: Visit) {
      return new Set([...this].map(transform));
    },
    filter(this: Set<unknown>, test: Visit) {
      return new Set([...this].filter(test));
    },
    find(this: Set<unknown>, test: Visit) {
      return [...this].find(test);
    },
    some(this: Set<unknown>, test: Visit) {
      return [...this].some(test);
    },
    every(this: Set<unknown>, test: Visit) {
      return [...this].every(test);
    },
  });
}
