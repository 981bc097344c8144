import { keysOf } from "../../core/base/numbers.ts";
import { Refusal } from "../../core/base/text.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { constantsOf } from "../../core/extension/events.ts";
import { ABILITIES, SKILLS } from "../../core/model/config.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { t } from "../base/words.ts";
import { askedActors, askFor } from "../rolls/asking.ts";
import { rules } from "../world/settings.ts";
import { party } from "../world/state.ts";
import { tokenOf } from "../world/tokens.ts";
import { askForm } from "./dialogs.ts";

/** The DM picks a check or save, and whom to ask it of. */
export async function askDialog(ticked = askedActors()): Promise<void> {
  const option = (request: RollRequest, label: string) => ({ id: JSON.stringify(request), label: t(label) });
  const actors = [...new Set([...ticked, ...party()])];
  const context = {
    rolls: [
      ...keysOf(SKILLS).map((skill) => option({ kind: "check", skill }, `skill.${skill}`)),
      ...ABILITIES.map((ability) => option({ kind: "save", ability }, `title.save.${ability}`)),
      ...ABILITIES.map((ability) => option({ kind: "check", ability }, `title.check.${ability}`)),
    ],
    options: constantsOf(rules()).requestOptions.map((id) => ({ id, label: t(`option.${id}.label`) })),
    actors: actors.map((actor) => ({
      uuid: actor.uuid,
      name: tokenOf(actor)?.name ?? actor.name,
      chosen: ticked.includes(actor),
    })),
  };
  const answer = await askForm(t("dialog.askTitle"), "apps/ask", context, { roll: "dialog.ask" });
  if (!answer) return;
  const asked = actors.filter(({ uuid }) => answer.all("actor").includes(uuid));
  if (!asked.length) throw new Refusal("nobodyAsked");
  const dc = answer.one("dc").trim()
    ? readNumber(answer.one("dc"), t("dialog.dc"), { integer: true, min: 0, max: 100 })
    : undefined;
  await askFor({ ...(JSON.parse(answer.one("roll")) as RollRequest), dc, choices: answer.all("option") }, asked);
}
