import { withPreset } from "../../rules/selection.ts";
import { actionsOf } from "../controls/controls.ts";
import { GritApp } from "../panels/grit-app.ts";
import { changeRules, selection } from "../world/settings.ts";
import { template } from "../base/system.ts";
import { openRules } from "./open-rules.ts";
import { presetViews } from "./presets.ts";

/** The choice of a preset, in a world that has made none. It lies under every window, and play can go on around it. */
export class Welcome extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-welcome",
    classes: ["grit5e", "grit-welcome"],
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: actionsOf<Welcome>({
      preset: (_app, { preset = "" }) => changeRules((current) => withPreset(current, preset)),
      openRules,
      later: (app) => app.close({ animate: false }),
    }),
  };

  static override PARTS = { body: { template: template("setup/welcome") } };

  /** Any change of the rules redraws it, wherever that was made. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    if (!selection().unchosen) void this.close({ animate: false });
  }

  protected view() {
    return { presets: presetViews() };
  }

  protected async change(): Promise<void> {}
}
