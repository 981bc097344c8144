import { RESTS } from "../../core/commands/command-schema.ts";
import { collect } from "../../core/extension/events.ts";
import { timePoolView, type PoolView } from "../../rules/table/time-pool.ts";
import { PANEL_PARTIALS, template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { dispatch } from "../commands/dispatch.ts";
import { askDialog } from "../controls/ask-dialog.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { shippedTables } from "../messages/complication.ts";
import { GritApp } from "../panels/grit-app.ts";
import { panelsView } from "../panels/view.ts";
import { askedActors, askFor } from "../rolls/asking.ts";
import { openRules } from "../setup/open-rules.ts";
import { partyScene, rules, storedWorld } from "../world/settings.ts";
import { party } from "../world/state.ts";
import { keepPanelPlaced } from "./panel-place.ts";
import { answerPrompt, keepOpenQuestions, promptsView } from "./prompts.ts";
import { interruption } from "./watch.ts";

function poolView({ count, size, faces, chance }: PoolView) {
  return {
    dice: Array.from({ length: Math.max(size, count) }, (_, index) => ({ filled: index < count })),
    faces,
    summary: t("pool.summary", { count, size, faces }),
    chance: t("pool.chance", { percent: Math.round(chance * 100) }),
    percent: Math.round(chance * 100),
    full: count >= size,
    empty: count === 0,
  };
}

function sceneView({ faces, choices, table: chosen }: PoolView) {
  return {
    name: game.scenes.active?.name ?? t("pool.noScene"),
    faces: choices.map((id) => ({ id, label: `d${id}`, chosen: id === faces })),
    tables: [...shippedTables(), ...game.tables].map(({ uuid, name }) => ({
      id: uuid,
      label: name,
      chosen: uuid === chosen,
    })),
  };
}

const requests = () =>
  collect(rules(), (rule) =>
    rule.requests?.().map((request) => ({ ...request, label: t(`rule.${rule.id}.button.${request.id}.label`) })),
  );

/** The time pool for everyone, and the DM's buttons for the whole party. */
export class TablePanel extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-table",
    classes: ["grit5e", "grit-table", "grit-live"],
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: actionsOf<TablePanel>({
      command: (_app, { id = "" }) => dispatch({ type: "rule", id }),
      rest: (_app, { kind }) =>
        dispatch({
          type: "rest",
          actors: party().map(({ uuid }) => uuid),
          kind: RESTS.find((id) => id === kind) ?? "short",
          call: true,
        }),
      request(_app, { id }) {
        const request = requests().find((offered) => offered.id === id);
        return request && askFor(request.roll, askedActors());
      },
      prompt: (_app, { key = "", index }, event) => answerPrompt(key, Number(index), event),
      ask: () => askDialog(),
      openRules,
      more(app) {
        app.#open = !app.#open;
        return app.render();
      },
    }),
  };

  static override PARTS = { body: { template: template("apps/table-panel"), templates: PANEL_PARTIALS } };

  #open = false;

  /** Escape closes windows, and this is part of the screen. */
  override async close(options?: { closeKey?: boolean }): Promise<this> {
    return options?.closeKey ? this : super.close(options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    keepPanelPlaced(this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context as never, options as never);
    void keepOpenQuestions();
  }

  protected async view() {
    const pool = timePoolView(rules(), storedWorld(), partyScene());
    const { isGM } = game.user;
    const screen = panelsView("screen");
    const interrupt = interruption();
    return {
      isGM,
      interrupt,
      screen,
      prompts: promptsView(),
      panels: isGM && this.#open && panelsView("table"),
      shown: isGM || pool !== undefined || interrupt !== undefined || screen.length > 0,
      open: isGM && this.#open,
      pool: pool && poolView(pool),
      scene: pool && isGM && sceneView(pool),
      rests: RESTS.map((kind) => ({ kind, label: t(`rest.${kind}`) })),
      requests: requests().map(({ id, icon, label }) => ({ id, icon, label })),
    };
  }

  protected change({ name, value }: Control): Promise<unknown> {
    const args = name === "faces" ? { faces: Number(value) } : { table: value };
    return dispatch({ type: "rule", id: "pool-configure", args });
  }
}
