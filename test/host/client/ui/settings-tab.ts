import { asText } from "../../shared/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { optionElements } from "../applications/helpers.ts";
import { h, icon } from "../dom.ts";
import { label } from "../i18n.ts";
import { generation, manifest } from "../page.ts";
import type { MenuConfig, SettingConfig } from "../settings.ts";
import { game } from "../state.ts";
import { formGroup } from "./directory.ts";

function settingRow([name, setting]: [string, SettingConfig]): HTMLElement {
  const value = game.settings.get(setting.namespace, setting.key);
  const choices = setting.choices ?? (setting.type as Partial<SettingConfig> | undefined)?.choices;
  const attributes =
    typeof value === "boolean"
      ? { type: "checkbox", checked: value }
      : { type: typeof value === "number" ? "number" : "text", value: asText(value ?? "") };
  const control = choices
    ? h("select", { name }, ...optionElements(choices, { selected: value, localize: true }))
    : h("input", { name, ...attributes });
  return formGroup(label(setting.name), control, label(setting.hint));
}

function menuRow([key, menu]: [string, MenuConfig]): HTMLElement {
  const onclick = () => new menu.type().render({ force: true });
  const attributes = {
    type: "button",
    "data-action": "openSubmenu",
    "data-key": key,
    "aria-label": label(menu.label),
    onclick,
  };
  return formGroup(
    label(menu.name),
    h("button", attributes, h("i", { class: menu.icon }), label(menu.label)),
    label(menu.hint),
  );
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key } = game.settings.settings.get(id)!;
    if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
  }
}

class SettingsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = game.user;
    return [
      ...[...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted).map(menuRow),
      ...[...game.settings.settings]
        .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
        .map(settingRow),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, icon("floppy-disk"), "Save Changes")),
    ];
  }

  override _replaceHTML(rows: unknown, content: HTMLElement): void {
    content.replaceChildren(...(rows as HTMLElement[]));
  }
}

export function settingsTab(): HTMLElement {
  const window = new SettingsWindow();
  return h(
    "div",
    { class: "directory" },
    h("strong", {}, `${manifest.title} ${manifest.version}`),
    h("p", { class: "hint" }, `Test host, standing in for Foundry VTT v${generation}`),
    h(
      "button",
      { type: "button", "data-app": "configure", onclick: () => window.render({ force: true }) },
      icon("gears"),
      "Game Settings",
    ),
  );
}
