import { inGold, isPhysical, isVeiled, type ActorState, type PhysicalItem } from "../../core/index.ts";

/** One of the things that a spell's components name. */
export interface Material {
  name: string;
  /** "A diamond" is one piece that is worth the price, where "diamonds" may be several. */
  single: boolean;
  /** Its own price in gold pieces, where the text gives one. */
  price?: number;
}

const PRICE = /(?:worth )?(\d+) gp/;

/** The same for "Diamond (300 gp)" and "diamonds", and for "jeweled" and "jewelled". */
function plainName(words: string): string {
  return words
    .toLowerCase()
    .replace(/\(.*\)/, "")
    .replace(/^dust of (\w+)/, "$1 dust")
    .replace(/ (of|that|ground|for|from|tuned|holding) .*/, "")
    .trim()
    .replace(/s$/, "")
    .replace(/(.)\1/g, "$1");
}

export function materialsIn(text: string): Material[] {
  return text
    .toLowerCase()
    .replace(/(\d),(\d)/g, "$1$2")
    .split(/,| and | or /)
    .map((phrase) => {
      const [, article, words = ""] = /^\s*(an? )?(.*)/s.exec(phrase) ?? [];
      const price = PRICE.exec(words)?.[1];
      return { name: plainName(words.replace(PRICE, "")), single: !!article, price: price ? Number(price) : undefined };
    });
}

type Taken = { item: PhysicalItem; count: number }[];
const each = ({ system }: PhysicalItem) => inGold(system.price);

/** The cheapest pieces first, or one piece if that wastes less. */
function gather(stock: readonly PhysicalItem[], gold: number, single: boolean): Taken | undefined {
  const piece = stock.find((item) => each(item) >= gold);
  const heap: Taken = [];
  let due = gold;
  for (const item of single ? [] : stock.filter((one) => each(one) > 0 && each(one) < gold)) {
    const count = Math.min(Math.ceil(due / each(item)), item.system.quantity);
    if (count > 0) heap.push({ item, count });
    due -= count * each(item);
  }
  if (heap.length && due <= 0 && (!piece || gold - due < each(piece))) return heap;
  return piece && [{ item: piece, count: 1 }];
}

/** What the creature carries of the first of these materials that it has enough of. */
export function findMaterial(actor: ActorState, materials: readonly Material[], gold: number): Taken | undefined {
  const goods = actor.items
    .filter(isPhysical)
    .filter((item) => item.system.quantity > 0 && !item.system.rarity && !isVeiled(item))
    .toSorted((a, b) => each(a) - each(b));
  const stockOf = (material: Material) => goods.filter(({ name }) => plainName(name) === material.name);
  return materials.map((material) => gather(stockOf(material), gold, material.single)).find(Boolean);
}
