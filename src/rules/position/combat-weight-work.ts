import * as v from "valibot";
import type { Line, Panel, View } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { loads, type Options } from "./combat-weight.ts";

const KILOGRAMS_IN_A_POUND = 0.5;

export const toggleReady = taking({ item: v.string() }, (draft, _actor, { item: uuid }) => {
  const { name, system } = draft.item(uuid);
  if (!draft.sender.owns(uuid)) throw new Refusal("notYours", { name });
  system.house.ready = !system.house.ready;
  draft.title = text(system.house.ready ? "weight.ready" : "weight.unready");
});

export function loadPanels({ actor }: View, options: Options): Panel[] {
  if (actor?.type !== "character") return [];
  const { metric, slower } = options;
  const shown = (pounds: number) => Math.round(pounds * (metric ? KILOGRAMS_IN_A_POUND : 1) * 100) / 100;
  const lines = Object.entries(loads(actor, options)).map(([id, { value, max }]): Line => {
    const label = text(metric ? "weight.kilograms" : "weight.pounds", { value: shown(value), max: shown(max) });
    const tags = value > max ? [{ label: text(`weight.over.${id}`, { slower }), look: "failure" as const }] : [];
    return { id, label: text(`weight.${id}`), tags, meter: { value, max, label } };
  });
  return [{ id: "weight", label: "", lines }];
}
