import { asData, type Data } from "../../shared/data.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../page.ts";
import { CONFIG, game, getDocumentClass } from "../state.ts";
import { knownOptions } from "../strict.ts";
import type { Collection } from "../utils/collection.ts";
import { escapeHTML } from "../utils/text.ts";
import { Queue } from "../utils/timing.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import {
  common,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  number,
  optionalNumber,
  typed,
} from "./fields.ts";
import { MODE_OPTION, nativeMode } from "./message-modes.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

const turnEvents = new Queue();

/** Walks from one turn to a later one, through those that were skipped. */
async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  let [round, turn] = [from.round, from.turn ?? 0];
  let skipped = false;
  while (round < to.round || (round === to.round && turn < (to.turn ?? 0))) {
    if (round > 0 && turns[turn]) await combat._onEndTurn(turns[turn]!, { round, turn, skipped });
    if (round === 0 || ++turn >= turns.length) {
      if (round > 0) await combat._onEndRound({ round, skipped: false });
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round, skipped: round < to.round });
    }
    skipped = round !== to.round || turn !== to.turn;
    if (!turns[turn]) continue;
    await combat._onStartTurn(turns[turn]!, { round, turn, skipped });
    await combat.clearMovementHistories(isV14 ? turns : [turns[turn]!]);
  }
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combat"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0),
      turn: optionalNumber(),
      sort: number(0),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // oxlint-disable-next-line typescript/unbound-method -- Foundry calls it without `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const { round, turn, combatant } = this;
    const current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    [this.previous, this.current] = [this.current ?? current, current];
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token)
      return this.combatants.filter(({ tokenId }) => tokenId === actor.token?.id);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this._advance("combatTurn", { round: this.round, turn }, CONFIG.time.turnTime);
  }

  async nextRound(): Promise<this> {
    return this._advance("combatRound", { round: this.round + 1, turn: 0 }, CONFIG.time.roundTime);
  }

  async previousTurn(): Promise<this> {
    if (this.turn)
      return this._advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -CONFIG.time.turnTime, -1);
    if (this.round <= 1) return this;
    return this._advance(
      "combatRound",
      { round: this.round - 1, turn: this.turns.length - 1 },
      -CONFIG.time.roundTime,
      -1,
    );
  }

  async _advance(hook: string, changes: Data, delta: number, direction = 1): Promise<this> {
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })!.update({ initiative });
  }

  async rollInitiative(ids: string | string[], options: Data = {}): Promise<this> {
    knownOptions("Combat#rollInitiative", options, "formula updateTurn messageOptions");
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const acting = this.combatant;
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      const roll = await combatant.getInitiativeRoll(options.formula as string | undefined).evaluate();
      const data = {
        speaker: Message.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name }),
        flavor: `${escapeHTML(combatant.name)} rolls for initiative`,
        flags: { core: { initiativeRoll: true } },
        ...asData(options.messageOptions),
      };
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(
        (await roll.toMessage(data, {
          create: false,
          [MODE_OPTION]: combatant.hidden ? nativeMode("gm") : undefined,
        })) as Data,
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (acting && options.updateTurn !== false)
      await this.update({ turn: this.turns.indexOf(acting) }, { turnEvents: false });
    await Message.createDocuments(messages);
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative, isNPC }) => isNPC && initiative === null).map(({ id }) => id),
      options,
    );
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    for (const { token } of combatants) await token?.clearMovementHistory();
  }

  override _onCreateDescendantDocuments(...args: unknown[]): void {
    super._onCreateDescendantDocuments(...args);
    if (!game.user.isActiveGM) return;
    for (const combatant of args[2] as Combatant[]) void turnEvents.add(() => this._onEnter(combatant));
  }

  override _onDeleteDescendantDocuments(...args: unknown[]): void {
    super._onDeleteDescendantDocuments(...args);
    if (!game.user.isActiveGM) return;
    for (const combatant of args[2] as Combatant[]) {
      void turnEvents.add(async () => {
        await this._onExit(combatant);
        await this.clearMovementHistories([combatant]);
      });
    }
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    const { previous, current } = this;
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed) || options.turnEvents === false) return;
    if (game.user.isActiveGM) void turnEvents.add(() => runTurnEvents(this, previous, current));
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
