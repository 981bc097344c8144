import { PRESETS } from "../../rules/selection.ts";
import { selection } from "../world/settings.ts";
import { t } from "../base/words.ts";

export function presetViews() {
  return PRESETS.map((id) => ({
    id,
    label: t(`preset.${id}`),
    hint: t(`presetHint.${id}`),
    chosen: id === selection().preset,
  }));
}
