import { getProperty } from "dot-prop";
import * as v from "valibot";
import { expect } from "vitest";
import { derive } from "../../../src/core/stats/derive.ts";
import { convert } from "../../../src/import/dnd5e/convert.ts";
import { documentsIn } from "../../../src/import/dnd5e/file.ts";
import { figuresOf } from "../../../src/import/figures.ts";
import { shelfOf } from "../../../src/import/shelf.ts";
import { readStatBlock } from "../../../src/import/stat-block/read.ts";
import { Effect } from "../../../src/core/model/effect.ts";
import { signed } from "../../../src/core/base/numbers.ts";
import { slotsOf } from "../../../src/core/magic/slots.ts";
import { Refusal } from "../../../src/core/base/text.ts";
import { readLanguage } from "../../../tools/build/language.ts";
import { foe } from "../../support/figures.ts";
import { Game, only } from "../../support/game.ts";
import { named, readItems } from "../packs.ts";
import { faultsOf } from "./schema.ts";

const { GRIT } = readLanguage("en");
const PACKS = ["items", "spells", "classes", "features", "origins"];
export const shelf = shelfOf((await Promise.all(PACKS.map(readItems))).flat());

/** In English. A missing key or a blank with no value throws. */
export function say({ key, data = {} }) {
  return getProperty(GRIT, key).replace(/\{(\w+)\}/g, (_blank, name) => data[name].toString());
}

/** An actor as a world gives it back. */
function inPlay(made) {
  const actor = structuredClone(made);
  actor.uuid = "Actor.imported";
  for (const item of actor.items) item.uuid = `${actor.uuid}.Item.${item.id}`;
  actor.system.spells = slotsOf(actor);
  return actor;
}

/** Holds each document to the schemas. */
function opened(conversion) {
  const documents = conversion.made.map(({ actor, item }) => actor ?? item);
  expect(documents.flatMap(faultsOf)).toEqual([]);
  const actor = documents[0]?.items && inPlay(documents[0]);
  for (const effect of Object.values(actor?.effects ?? {})) v.parse(Effect, effect);
  return {
    ...conversion,
    documents,
    actor,
    item: documents[0],
    derived: actor && derive(actor, []),
    report: conversion.notes.map(({ item, text }) => `${item ? `${item}: ` : ""}${say(text)}`),
  };
}

export const importAll = (data) => documentsIn(data).map((source) => opened(convert(source, { shelf, time: 0 })));
export const imported = (data) => importAll(data)[0];
export const pasted = (text) => opened(readStatBlock(text, shelf));

/** The message of the refusal that this meets, if any. Any other error is thrown on. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return say(error.text);
    throw error;
  }
}

/** What each action of an item rolls, such as "+4, DC 11 con, 1d6 + 2 piercing". */
export function rolls(actor, name) {
  const item = typeof name === "string" ? named(actor.items, name) : name;
  return item.system.actions.map((action) => {
    const { attack, save, damage } = figuresOf(actor, item, action);
    return [
      ...(attack === undefined ? [] : [signed(attack)]),
      ...(save ? [`DC ${save.dc} ${save.ability}`] : []),
      ...damage.map(({ formula, type }) => `${formula} ${type}`.trim()),
    ].join(", ");
  });
}

/** Uses every action on a target, and applies its card. Gives the refusals met. */
export function useAll(actor) {
  const low = (faces) => Math.min(faces, 2);
  return actor.items.flatMap((item) =>
    item.system.actions
      .filter(({ kind }) => kind !== "rider")
      .flatMap(({ id }) => {
        const target = foe(1);
        const user = { ...actor, system: structuredClone(actor.system), effects: { ...actor.effects }, statuses: {} };
        const request = { kind: "use", item: item.id, action: id, free: true };
        const use = () => {
          const card = new Game(only(), user, target).roll(user, request, low, { targets: [target], saves: true });
          card.press("apply", low);
        };
        return refusalOf(use) ?? [];
      }),
  );
}
