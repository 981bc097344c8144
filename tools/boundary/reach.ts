export interface Use {
  /** As `docs/developers/foundry-api.md` writes it. A typed member is `file#member`. */
  name: string;
  /** Each place as a file, perhaps with a position after a colon. */
  at: string[];
  deprecated: boolean;
}

/** What the system uses of Foundry. */
export class Reach {
  readonly uses = new Map<string, Use>();
  /** The classes and ids in all selectors, whoever's they are, with a file for each. */
  readonly selected = new Map<string, string>();

  add(name: string, place: string, deprecated = false): void {
    if (!this.uses.has(name)) this.uses.set(name, { name, at: [], deprecated });
    this.uses.get(name)?.at.push(place);
  }

  selects(selector: string, file: string): void {
    const plain = selector.replaceAll(/\$\{[^}]*\}|\[[^\]]*\]/g, "");
    for (const [name] of plain.matchAll(/[.#][a-z][\w-]*/gi)) this.selected.set(name, file);
  }
}
