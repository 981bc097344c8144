import { getProperty } from "dot-prop";
import * as v from "valibot";
import { parseInput } from "../../core/base/input.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import type { User } from "../../core/commands/draft.ts";
import { concentrationOf } from "../../core/creature/conditions.ts";
import type { Args } from "../../core/extension/rule-commands.ts";
import type { RestKind } from "../../core/health/rest.ts";
import type { Purse } from "../../core/items/coin.ts";
import { DAMAGE_TYPES, SIZES, type Condition, type Size } from "../../core/model/config.ts";
import { forClick, forMacro } from "../base/refusals.ts";
import { icon } from "../base/system.ts";
import { dispatch, dispatchAndTell } from "../commands/dispatch.ts";
import { BY_COMMAND, type Intent } from "../commands/order.ts";
import type { CardMessage } from "../messages/facts.ts";
import { convertOnRead } from "../migrations/convert.ts";
import { fromMacro, MacroAmount, type MacroRoll } from "../rolls/macro-options.ts";
import { roll } from "../rolls/roll.ts";
import { actorState, isCreature } from "../world/state.ts";
import { completeUpdate, HIT_POINTS } from "./actor-updates.ts";

const DamageParts = v.array(
  v.object({
    amount: MacroAmount,
    type: v.optional(v.picklist(DAMAGE_TYPES)),
    pure: v.optional(v.boolean()),
    magical: v.optional(v.boolean()),
  }),
);

export class GritActor extends Actor {
  static override migrateData(source: never, ...options: []) {
    return super.migrateData(convertOnRead("actor", source), ...options);
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = { npc: icon("imp-laugh"), party: icon("three-friends") }[String(data?.type)] ?? icon("cowled");
    return { img, texture: { src: img } };
  }

  rollCheck(options: MacroRoll = {}): Promise<CardMessage> {
    return this.#roll("check", options);
  }

  rollSave(options: MacroRoll = {}): Promise<CardMessage> {
    return this.#roll("save", options);
  }

  rollDeathSave(options: MacroRoll = {}): Promise<CardMessage> {
    return this.#roll("death", options);
  }

  rollHitDie(options: MacroRoll = {}): Promise<CardMessage> {
    return this.#roll("hitDie", options);
  }

  rollLuck(options: MacroRoll = {}): Promise<CardMessage> {
    return this.#roll("luck", options);
  }

  /** A bare number is damage of no type. */
  applyDamage(damage: v.InferInput<typeof DamageParts> | number, { critical = false } = {}): Promise<void> {
    return this.#send(() => {
      const given = parseInput(DamageParts, typeof damage === "number" ? [{ amount: damage }] : damage);
      const parts = given.map(({ type, magical, ...part }) => ({
        ...part,
        type: type ?? ("" as const),
        bypasses: magical ? ["mgc" as const] : [],
      }));
      return { type: "damage", actor: this.uuid, parts, critical };
    });
  }

  applyHealing(amount: number): Promise<void> {
    return this.#send(() => ({ type: "healing", actor: this.uuid, amount: parseInput(MacroAmount, amount) }));
  }

  applyTempHP(amount: number): Promise<void> {
    return this.#send(() => ({ type: "temporary", actor: this.uuid, amount: parseInput(MacroAmount, amount) }));
  }

  stabilize(): Promise<void> {
    return this.#send(() => ({ type: "stabilize", actor: this.uuid }));
  }

  rest(kind: RestKind, options: object = {}): Promise<void> {
    return this.#send(() => ({ ...options, type: "rest", actors: [this.uuid], kind }));
  }

  /** Adds coins, or takes them if `amount` is negative. Changes from several users at once all count. */
  addCoins(amount: number, coin: keyof Purse = "gp"): Promise<void> {
    return this.#send(() => ({ type: "coin", actor: this.uuid, coin, amount }));
  }

  /** Moves a house rule's counter, as the sheet's + and − do. */
  changeCounter(counter: string, by: number): Promise<void> {
    return this.#send(() => ({ type: "counter", actor: this.uuid, counter, by }));
  }

  /** One of the things that any creature can do, such as "dodge" or "grapple". */
  takeAction(id: string, options: MacroRoll = {}): Promise<CardMessage> {
    return forMacro(() => roll(this, ...fromMacro({ kind: "use", item: `basic-${id}` }, options)));
  }

  setCondition(condition: Condition, active = true): Promise<void> {
    return this.#send(() => ({ type: "condition", actor: this.uuid, condition, active }));
  }

  addExhaustion(amount = 1): Promise<void> {
    return this.#send(() => ({ type: "exhaustion", actor: this.uuid, amount }));
  }

  async endConcentration(): Promise<void> {
    const id = concentrationOf(actorState(this));
    if (id) await this.#send(() => ({ type: "effect", actor: this.uuid, id }));
  }

  /** Presses a button that a house rule puts on the sheet, such as "call-in" or "relax". */
  act(id: string, args?: Args): Promise<void> {
    return this.#send(() => ({ type: "rule", id, actor: this.uuid, args }));
  }

  #roll(kind: RollRequest["kind"], options: MacroRoll): Promise<CardMessage> {
    return forMacro(() => roll(this, ...fromMacro({ kind }, options)));
  }

  async #send(intent: () => Intent): Promise<void> {
    await forMacro(() => dispatch(intent(), { saves: true }));
  }

  /** A change typed into the token's bar is damage or healing like any other. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "attributes.hp" || !isCreature(this))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await forClick(() => dispatchAndTell(hitPointIntent(this.uuid, value, isDelta)));
    return this;
  }

  /** What is not known of an item does nothing, and that goes for effects made elsewhere too. */
  override *allApplicableEffects(): Generator<ActiveEffect.Implementation, void, undefined> {
    for (const effect of super.allApplicableEffects()) {
      if (!(effect.parent instanceof Item && getProperty(effect.parent, "system.unidentified") === true)) yield effect;
    }
  }

  override getRollData(): Record<string, unknown> {
    const system = { ...super.getRollData() };
    return { ...system, prof: getProperty(system, "attributes.prof") ?? 0 };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "party")
      this.updateSource({
        prototypeToken: { actorLink: true },
        ownership: { default: data.ownership?.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      });
    if (!isCreature(this)) return;
    const character = this.type === "character";
    const { squares } = SIZES[getProperty(this._source, "system.traits.size") as Size];
    const defaults = {
      actorLink: character,
      appendNumber: !character,
      disposition: character ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : CONST.TOKEN_DISPOSITIONS.HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      sight: { enabled: character },
      width: squares,
      height: squares,
    };
    const unset = Object.entries(defaults).filter(([key]) => getProperty(data, `prototypeToken.${key}`) === undefined);
    this.updateSource({ prototypeToken: Object.fromEntries(unset) });
  }

  /** One whose hit points are written above 0 is no longer down. The marks go only once that write has held. */
  override async update(
    data?: Actor.UpdateData,
    options: Actor.Database.UpdateOperation = {},
  ): Promise<this | undefined> {
    const down = () => getProperty(this._source, `${HIT_POINTS}.value`) === 0;
    const wasDown = down();
    const updated = await super.update(data, options);
    if (!wasDown || down() || BY_COMMAND in options) return updated;
    for (const status of ["dead", "unconscious"].filter((id) => this.statuses.has(id))) {
      await this.toggleStatusEffect(status, { active: false });
    }
    return updated;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (!(BY_COMMAND in options) && isCreature(this)) completeUpdate(this, changed);
  }
}

export function hitPointIntent(actor: string, value: number, isDelta: boolean): Intent {
  const amount = Math.floor(Math.abs(value));
  if (!isDelta) return { type: "hitPoints", actor, value: value < 0 ? 0 : amount };
  return value < 0 ? { type: "damage", actor, parts: [{ amount, type: "" }] } : { type: "healing", actor, amount };
}
