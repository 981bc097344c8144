import type { Data } from "../../shared/data.ts";
import { isV14 } from "../page.ts";
import { game } from "../state.ts";
import { deprecated } from "../strict.ts";

/** The name of the core setting, and of the option that several methods take. */
export const MODE_OPTION = isV14 ? "messageMode" : "rollMode";

export const MODE_ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user" };

/** This generation's value for one of the four modes. */
export const nativeMode = (mode: string): string => (isV14 ? mode : `${mode}roll`);

export const selectedMode = () => game.settings.get("core", MODE_OPTION) as string;

export function applyMode(data: Data, given: string = selectedMode()): Data {
  const native = given === "roll" && !isV14 ? selectedMode() : given;
  const mode = isV14 && native === "ic" ? "public" : Object.keys(MODE_ICONS).find((key) => nativeMode(key) === native);
  if (!mode) deprecated(`The mode "${given}"`);
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return Object.assign(data, {
    whisper: mode === "public" ? [] : mode === "self" ? [game.userId] : gms,
    blind: mode === "blind",
  });
}
