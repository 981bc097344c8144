/** Paths that version 6 has moved, and what they were called before, which is what our readers know. */
const MOVED: [now: RegExp, was: string][] = [
  [/^rolls\.(attack|damage)\.([mr][ws]ak)\.bonus$/, "bonuses.$2.$1"],
  [/^rolls\.ability\.(check|save|skill)\.bonus$/, "bonuses.abilities.$1"],
  [/^abilities\.(\w+)\.(check|save)\.roll\.bonus$/, "abilities.$1.bonuses.$2"],
  [/^skills\.(\w+)\.roll\.bonus$/, "skills.$1.bonuses.check"],
  [/^attributes\.init\.roll\.bonus$/, "attributes.init.bonus"],
  [/^attributes\.(death|concentration)\.roll\.bonus$/, "attributes.$1.bonuses.save"],
  [/^attributes\.ac\.(calc|formula)s$/, "attributes.ac.$1"],
  [/^attributes\.(movement|senses)\.(?:speeds|ranges)\./, "attributes.$1."],
  [/^(activities\[attack\]\.attack)\.abilities$/, "$1.ability"],
];

export function olderPath(path: string): string {
  const [now, was = ""] = MOVED.find(([pattern]) => pattern.test(path)) ?? [];
  return now ? path.replace(now, was) : path;
}
