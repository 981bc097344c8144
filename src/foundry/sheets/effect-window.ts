import { parseFormula } from "../../core/dice/formula.ts";
import { BONUS_KINDS } from "../../core/model/bonus.ts";
import { Refusal } from "../../core/base/text.ts";
import { endsOf } from "../../core/time/time.ts";
import { now } from "../world/clock.ts";
import { dispatchAndTell } from "../commands/dispatch.ts";
import { SHEET_PARTIALS } from "./common.ts";
import { editList, inTurn, saveControl } from "./saving.ts";
import { addRow, effectForms, fieldsOf, optional } from "./forms.ts";
import { ABILITIES } from "../../core/model/config.ts";
import { itemState } from "../world/state.ts";
import { template } from "../base/system.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { GritApp } from "../panels/grit-app.ts";

/** Puts a new effect on an actor. It is built on an item that is never stored, with the form that items have. */
export class EffectWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-effect-{id}",
    classes: ["grit5e", "grit-sheet"],
    window: { title: "GRIT.effect.new", resizable: true },
    position: { width: 540, height: 480 },
    actions: actionsOf<EffectWindow>({
      addRow: (app, { path = "" }) => addRow(app.#draft, path).then(() => app.render()),
      removeRow: (app, { path = "", index }) => editList(app.#draft, path, Number(index)).then(() => app.render()),
      save: (app) => inTurn(app.#draft, () => app.#save()),
    }),
  };

  static override PARTS = { body: { template: template("apps/effect"), templates: SHEET_PARTIALS } };

  readonly #actor: Actor.Implementation;
  readonly #draft = new Item.implementation({
    name: "Effect",
    type: "feature",
    system: { actions: [{ effects: [{}] }] },
  } as Item.CreateData);

  constructor(actor: Actor.Implementation) {
    super({});
    this.#actor = actor;
  }

  protected view() {
    const field = fieldsOf(this.#draft, "actions.0.save.");
    const [row] = effectForms(this.#draft, "actions.0.effects", true).rows;
    return {
      row,
      save: [
        field("ability", "repeatedSave", optional(ABILITIES, "source")),
        { ...field("dc", "saveDC"), hint: undefined },
      ],
    };
  }

  protected change(control: Control): Promise<unknown> {
    return saveControl(this.#draft, control);
  }

  async #save(): Promise<void> {
    const [action] = itemState(this.#draft).system.actions;
    const [effect] = action?.effects ?? [];
    if (!action || !effect?.name) throw new Refusal("noName");
    const { name, conditions, bonuses, lasts, endsOn } = effect;
    for (const { kind, value } of bonuses)
      if (kind !== "conditionImmunity" && "value" in BONUS_KINDS[kind]) parseFormula(value);
    const save = action.save.ability
      ? { ability: action.save.ability, dc: parseFormula(action.save.dc, {}).flat, tags: [] }
      : undefined;
    const { uuid } = this.#actor;
    const state = {
      name,
      img: "",
      maker: uuid,
      conditions,
      bonuses,
      ends: endsOf(lasts, now(this.#actor.uuid)),
      endsOn: endsOn || undefined,
      save,
    };
    await dispatchAndTell({ type: "effect", actor: uuid, id: foundry.utils.randomID(), effect: state });
    await this.close();
  }
}
