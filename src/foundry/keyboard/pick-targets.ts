import { Refusal, text } from "../../core/base/text.ts";
import { askForm } from "../controls/dialogs.ts";
import { tokenDistance } from "../canvas/measure.ts";
import { setTargets } from "../canvas/targets.ts";
import { controlView } from "../panels/view.ts";
import { isCreature } from "../world/state.ts";
import { selectedTokens, targetedTokens, tokenOf } from "../world/tokens.ts";
import { t } from "../base/words.ts";

/** Foundry targets only what is under the pointer. This lists what the user can see, the nearest first. */
export async function pickTargets(): Promise<void> {
  const seen = (canvas.ready ? (canvas.tokens?.placeables ?? []) : [])
    .filter(({ isVisible, actor }) => isVisible && isCreature(actor))
    .map(({ document }) => document);
  if (!seen.length) throw new Refusal("nobodyInSight");
  const { character, isGM } = game.user;
  const own = selectedTokens()[0] ?? (character && tokenOf(character)) ?? seen.find(({ isOwner }) => isOwner && !isGM);
  const choices = seen
    .map((token) => ({ token, feet: own ? tokenDistance(own, token) : undefined }))
    .toSorted((a, b) => (a.feet ?? 0) - (b.feet ?? 0))
    .map(({ token, feet }) => ({
      id: token.id ?? "",
      label: feet && token !== own ? text("keys.away", { name: token.name, feet }) : token.name,
    }));
  const value = targetedTokens().flatMap(({ id }) => id ?? []);
  const fields = [controlView({ name: "target", label: text("keys.inSight"), kind: "ticks", choices, value })];
  const answer = await askForm(t("keys.targets"), "apps/fields", { fields }, { roll: "dialog.confirm" });
  if (answer) setTargets(seen.filter(({ id }) => answer.all("target").includes(id ?? "")));
}
