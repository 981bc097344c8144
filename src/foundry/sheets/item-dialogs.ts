import { isPhysical } from "../../core/model.ts";
import { Refusal } from "../../core/text.ts";
import { dispatch } from "../commands/dispatch.ts";
import { itemState, party } from "../state.ts";
import { renderTemplate } from "../system.ts";
import { targetedTokens } from "../tokens.ts";
import { readNumber } from "../typed-numbers.ts";
import { t } from "../words.ts";

const { DialogV2 } = foundry.applications.api;
const classes = ["grit5e", "grit-dialog"];

/** To a targeted creature, or to another member of the party. */
export async function askToGive(item: Item.Implementation): Promise<void> {
  const state = itemState(item);
  const targeted = targetedTokens().flatMap(({ actor, name }) => (actor ? [{ id: actor.uuid, label: name }] : []));
  const friends = party().map(({ uuid, name }) => ({ id: uuid, label: name }));
  const receivers = [...new Map([...friends, ...targeted].map((one) => [one.id, one])).values()].filter(
    ({ id }) => id !== item.actor?.uuid,
  );
  if (!receivers.length) throw new Refusal("nobodyToGiveTo");
  const held = isPhysical(state) ? state.system.quantity : 1;
  const content = await renderTemplate("apps/give", { receivers, held, several: held > 1 });
  const answer: unknown = await DialogV2.input({
    window: { title: t("ui.giveTitle", { name: item.name }) },
    classes,
    content,
    ok: { label: "GRIT.ui.give" },
  });
  if (!answer) return;
  const { to, quantity = "1" } = answer as { to: string; quantity?: string };
  await dispatch({
    type: "give",
    item: item.uuid,
    to,
    quantity: readNumber(quantity, t("field.quantity"), { integer: true, min: 1 }),
  });
}

export async function askToDelete(item: Item.Implementation): Promise<void> {
  const question = t(item.type === "container" ? "ui.deleteContainer" : "ui.deleteItem", { name: item.name });
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  if (await DialogV2.confirm({ window: { title: t("ui.delete") }, classes, content })) await item.delete();
}
