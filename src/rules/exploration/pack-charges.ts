import * as v from "valibot";
import {
  findStack,
  identifierOf,
  isPhysical,
  ITEMS,
  Refusal,
  registerRule,
  rowsOf,
  text,
  whole,
  withArgs,
  words,
  type ActorState,
  type Button,
  type Draft,
  type Field,
  type ItemOf,
  type ItemState,
  type Line,
  type Panel,
  type PhysicalSystem,
  type Rule,
  type StoredItem,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  item: {
    /** What is still in an equipment pack. */
    packContents: rowsOf({ name: words(), count: whole(1) }),
    packSpent: whole(),
    /** What its owner has asked the DM to find in it. */
    packWish: words(),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

type Pack = ItemOf<"gear">;

/** A pack from before contents were stored is known by its name. */
function isPack(item: ItemState): item is Pack {
  if (item.type !== "gear" || !item.system.quantity) return false;
  const { packContents, packSpent } = item.system.house;
  return packContents.length > 0 || packSpent > 0 || identifierOf(item).endsWith("s-pack");
}

const isWishedFrom = (item: ItemState) => item.system.house.packWish !== "" && isPack(item);

type Contents = Pack["system"]["house"]["packContents"];

function contentsOf(draft: Draft, { name, system: { house } }: Pack): Contents {
  if (house.packContents.length || house.packSpent) return house.packContents;
  return (draft.reader.entry(`items/${name}`)?.system as PhysicalSystem | undefined)?.house.packContents ?? [];
}

function packOf(actor: ActorState, id: string, charges: number): Pack {
  const pack = actor.items.filter(isPack).find((item) => item.id === id || item.name === id);
  if (!pack) throw new Refusal("noPack", { name: actor.name, pack: id });
  if (pack.system.house.packSpent >= charges) throw new Refusal("packEmpty", { name: pack.name });
  return pack;
}

/** What the compendium has by that name, or else a plain piece of gear. */
function goods(draft: Draft, pack: Pack, name: string, quantity: number): StoredItem {
  const entry = draft.reader.entry(`items/${name}`) ?? { name, img: pack.img, type: "gear", system: { ...ITEMS.gear } };
  return { ...entry, system: { ...entry.system, quantity } };
}

/** Something usual comes in the number that the pack lists, and takes its weight with it. */
function pull(draft: Draft, actor: ActorState, pack: Pack, name: string, charges: number): void {
  const { system } = pack;
  const contents = contentsOf(draft, pack);
  const usual = contents.find((row) => row.name.toLowerCase() === name.toLowerCase());
  system.house.packWish = "";
  // Of a stack of packs, one is opened.
  if (system.quantity > 1) {
    const sealed = draft.stored(pack);
    draft.addItem(actor, { ...sealed, system: { ...sealed.system, quantity: system.quantity - 1 } });
    system.quantity = 1;
  }
  const count = usual?.count ?? 1;
  const item = draft.addItem(actor, goods(draft, pack, usual?.name ?? name, count));
  const stack = findStack(item, "", actor.items);
  if (stack) {
    draft.removeItem(actor, item);
    stack.system.quantity += count;
  }
  if (usual && isPhysical(item)) system.weight = Math.max(system.weight - count * item.system.weight, 0);
  system.house.packContents = contents.filter((row) => row !== usual);
  system.house.packSpent += 1;
  draft.announce(text("title.item", { name: pack.name }));
  draft.say(
    text("pack.pulled", { name: actor.name, thing: item.name, count }),
    text("pack.left", { count: charges - system.house.packSpent }),
  );
}

function packLine({ id, name, img, system: { house } }: Pack, charges: number): Line {
  const left = Math.max(charges - house.packSpent, 0);
  const choices = house.packContents.map((row) => ({
    id: row.name,
    label: text("pack.row", { name: row.name, count: row.count }),
  }));
  const usual: Field[] = choices.length
    ? [{ name: "usual", label: text("pack.usual"), kind: "choice", choices, wide: true }]
    : [];
  const form: Field[] = [
    ...usual,
    { name: "wish", label: text(choices.length ? "pack.other" : "pack.what"), kind: "text", wide: true },
  ];
  return {
    id,
    img,
    label: name,
    tags: [{ label: text("pack.charges", { left, charges }) }],
    notes: house.packWish ? [text("pack.waiting", { thing: house.packWish })] : [],
    buttons: left ? [{ label: text("pack.pull"), command: "pack-pull", args: { pack: id }, form }] : [],
  };
}

const Name = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(100)), "");

const ask = withArgs(
  { pack: v.string(), usual: Name, wish: Name },
  (draft, uuid: string | undefined, args, charges: number) => {
    const actor = draft.actor(uuid);
    const pack = packOf(actor, args.pack, charges);
    const name = args.wish || args.usual;
    if (!name) throw new Refusal("pullWhat");
    const usual = contentsOf(draft, pack).some((row) => row.name.toLowerCase() === name.toLowerCase());
    if (usual || draft.sender.dm) return pull(draft, actor, pack, name, charges);
    if (!draft.reader.party().includes(actor.uuid)) throw new Refusal("dmPulls");
    pack.system.house.packWish = name;
    draft.title = text("pack.waiting", { thing: name });
    draft.say(draft.title);
  },
);

const answer = withArgs(
  { pack: v.string(), allow: v.boolean() },
  (draft, uuid: string | undefined, args, charges: number) => {
    const actor = draft.actor(uuid);
    const pack = packOf(actor, args.pack, args.allow ? charges : Infinity);
    const thing = pack.system.house.packWish;
    if (!thing) throw new Refusal("pullWhat");
    if (args.allow) return pull(draft, actor, pack, thing, charges);
    pack.system.house.packWish = "";
    draft.announce(text("title.item", { name: pack.name })).only = [actor.uuid];
    draft.say(text("pack.refused", { name: actor.name, thing }));
  },
);

function wishPanels(game: Draft): Panel[] {
  const lines = game.party().flatMap((actor) =>
    actor.items.filter(isWishedFrom).map(({ id, name, system }): Line => {
      const button = (allow: boolean): Button => ({
        label: text(allow ? "pack.allow" : "pack.refuse"),
        command: "pack-answer",
        actor: actor.uuid,
        args: { pack: id, allow },
      });
      const label = text("pack.wish", { name: actor.name, pack: name, thing: system.house.packWish });
      return { id, label, buttons: [button(true), button(false)] };
    }),
  );
  return [{ id: "pack-wishes", label: "", lines }];
}

/** An equipment pack is a few charges, each of which produces something that such a pack would hold. */
export const packCharges: Rule<{ charges: number }> = {
  id: "pack-charges",
  options: { charges: 5 },
  limits: { charges: { min: 1, max: 20 } },

  commands() {
    const { charges } = this.options;
    return {
      "pack-pull": { run: (...sent) => ask(...sent, charges) },
      "pack-answer": { dm: true, run: (...sent) => answer(...sent, charges) },
    };
  },
  panels() {
    return {
      inventory: ({ game, actor }) => {
        const packs = actor && game.sender.owns(actor.uuid) ? actor.items.filter(isPack) : [];
        const lines = packs.map((pack) => packLine(pack, this.options.charges));
        return lines.length ? [{ id: "packs", label: text("pack.title"), lines }] : [];
      },
      screen: ({ game }) =>
        game.sender.dm && game.party().some(({ items }) => items.some(isWishedFrom)) ? wishPanels(game) : [],
    };
  },
};

registerRule(packCharges, { topic: "exploration", books: ["orcon"], position: 64, house: HOUSE });
