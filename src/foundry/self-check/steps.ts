import { getProperty } from "dot-prop";
import { ITEM_TYPES } from "../../core/model/config.ts";
import { areaDocuments } from "../canvas/area-documents.ts";
import { scaleOf } from "../canvas/scale.ts";
import type { GritActor } from "../documents/actor.ts";
import type { GritMessage } from "../documents/chat-message.ts";
import { newAction, type GritItem } from "../documents/item.ts";
import { enrich } from "../base/system.ts";
import { t } from "../base/words.ts";
import { comesTrue, fromPack, insist, makeActor, temporary } from "./bench.ts";
import { CHANNEL, TEMPORARY } from "./index.ts";

const read = (actor: Actor.Implementation, path: string) => Number(getProperty(actor.system, `attributes.${path}`));

async function packs(): Promise<void> {
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "system")) {
    const [first] = (await pack.getIndex()).contents;
    insist(first && (await pack.getDocument(first._id)), "pack", pack.title);
  }
}

async function actors(): Promise<void> {
  await makeActor("hero", "heroes", "Brenna Holt");
  await makeActor("monster", "monsters", "Ogre");
  const monster = temporary("monster");
  const before = read(monster, "ac.value");
  const shield = game.items.fromCompendium(await fromPack<Item.Stored>("items", "Shield"), { clearFolder: true });
  const [held] = (await monster.createEmbeddedDocuments("Item", [shield])) ?? [];
  await held?.update({ system: { equipped: true } });
  insist(read(monster, "ac.value") > before, "prepared");
}

async function turnPages(owner: Actor.Implementation | Item.Implementation): Promise<void> {
  const { sheet } = owner;
  insist(sheet instanceof foundry.applications.api.ApplicationV2, "sheet", owner.name);
  try {
    await sheet.render({ force: true });
    const tabs = () => [...sheet.element.querySelectorAll<HTMLElement>("nav [data-page]")];
    const pages = tabs().map(({ dataset }) => dataset.page);
    insist(pages.length, "sheet", owner.name);
    for (const page of pages) {
      const tab = () => tabs().find(({ dataset }) => dataset.page === page);
      tab()?.click();
      insist(await comesTrue(() => tab()?.hasAttribute("aria-current")), "sheet", `${owner.name}: ${page}`);
    }
  } finally {
    await sheet.close({ animate: false });
  }
}

async function sheets(): Promise<void> {
  const [hero, monster] = [temporary("hero"), temporary("monster")];
  for (const actor of [hero, monster]) await turnPages(actor);
  const blanks = ITEM_TYPES.map((type) => ({ name: type, type }));
  const items = (await hero.createEmbeddedDocuments("Item", blanks)) ?? [];
  insist(items.length === blanks.length, "created", "Item");
  for (const item of items) await turnPages(item);
  await hero.deleteEmbeddedDocuments(
    "Item",
    items.flatMap(({ id }) => id ?? []),
  );
}

async function rolls(): Promise<void> {
  const message = await temporary("hero").rollSave({ ability: "wis", mode: "self" });
  insist(message.rolls[0]?.dice[0]?.faces === 20 && message.whisper.join() === game.user.id, "roll");
  insist((await message.renderHTML()).querySelector(".message-content .grit-card button"), "card");
  insist((await enrich("[[/save wis]]")).includes("grit-link"), "link");
}

async function cure(targets: Actor.Implementation[]) {
  const data = { name: t("selfCheck.cure"), type: "feature", system: { actions: [newAction("healing")] } };
  const [item] = (await temporary("monster").createEmbeddedDocuments("Item", [data as Item.CreateData])) ?? [];
  return (item as Item.Implementation as GritItem).use({ targets, apply: true, mode: "self" });
}

async function cards(): Promise<void> {
  const monster = temporary("monster");
  const full = read(monster, "hp.value");
  await monster.applyDamage(10);
  insist(read(monster, "hp.value") === full - 10, "damage");
  const message = await cure([monster]);
  insist(read(monster, "hp.value") > full - 10, "apply");
  await (message as ChatMessage.Implementation as GritMessage).press("undo");
  insist(read(monster, "hp.value") === full - 10, "undo");
}

async function conditions(): Promise<void> {
  const monster = temporary("monster");
  for (const active of [true, false]) {
    await monster.setCondition("prone", active);
    insist(monster.statuses.has("prone") === active, "condition");
  }
}

async function scenes(): Promise<void> {
  const monster = temporary("monster");
  const data = { _id: TEMPORARY.scene, name: t("selfCheck.title"), active: false, navigation: false };
  const scene = await Scene.implementation.create(data, { keepId: true });
  insist(scene, "created", "Scene");
  const source = await monster.getTokenDocument({ actorLink: false }, { parent: scene });
  const tokens = (await scene.createEmbeddedDocuments("Token", [source.toObject(), source.toObject()])) ?? [];
  const pair = tokens.flatMap(({ actor }) => actor ?? []);
  insist(pair.length === 2, "created", "Token");
  const before = read(monster, "hp.value");
  for (const one of pair) await (one as GritActor).applyDamage(1);
  insist(
    pair.every((one) => read(one, "hp.value") === before - 1),
    "token",
  );
  // On v14 this is one write for both.
  await cure(pair);
  insist(pair.every((one) => read(one, "hp.value") >= before) && read(monster, "hp.value") === before, "token");
  for (const form of ["circle", "cone", "line"] as const) {
    const area = { form, x: 10, y: 10, size: 15, width: 5, direction: 0 };
    insist(await areaDocuments().create(scene, area, scaleOf(scene), form), "created", form);
  }
}

/** Resolves to false if there is nobody to try it with. */
async function relay(): Promise<false | void> {
  const player = game.users.find(({ active, isGM }) => active && !isGM);
  if (!player) return false;
  const monster = temporary("monster");
  await monster.update({ ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  game.socket.emit(CHANNEL, { selfCheck: player.id });
  insist(await comesTrue(() => read(monster, "hp.temp") === 1), "relay", player.name);
}

/** In order. `selfCheck.step` has their names. */
export const STEPS = { packs, actors, sheets, rolls, cards, conditions, scenes, relay };
