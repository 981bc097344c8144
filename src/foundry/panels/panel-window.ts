import { GritApp } from "./grit-app.ts";
import { PANEL_PARTIALS, template } from "../base/system.ts";
import { panelsView } from "./view.ts";

/** A window that holds nothing but the rules' panels. */
export class PanelWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    classes: ["grit5e", "grit-panels", "grit-live"],
    window: { resizable: true },
    position: { width: 600, height: 620 },
  };

  static override PARTS = { body: { template: template("apps/panels"), templates: PANEL_PARTIALS } };

  static async open(name: string): Promise<void> {
    const id = `grit5e-${name}`;
    const window = foundry.applications.instances.get(id) ?? new this({ id, window: { title: `GRIT.window.${name}` } });
    await window.render({ force: true });
  }

  protected async view() {
    return { panels: panelsView(`window:${this.id.replace("grit5e-", "")}`) };
  }

  protected change(): Promise<void> {
    return Promise.resolve();
  }
}
