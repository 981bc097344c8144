import { applyChanges, deepClone, type Data, type Stored } from "../shared/data.ts";
import type { Outcome } from "../shared/protocol.ts";
import type { ApplicationV2 } from "./applications/application.ts";
import { request } from "./connection.ts";
import { DataModel } from "./data/data-model.ts";
import { DataField } from "./data/field.ts";
import { Hooks } from "./hooks.ts";
import { announce, game, notWhilePreparing } from "./state.ts";
import { fail, knownOptions } from "./strict.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: "client" | "world" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Data;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

const isModelClass = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast({ type, key }: SettingConfig, value: unknown): unknown {
  if (isModelClass(type)) return new type((value ?? {}) as Data);
  if (type instanceof DataField) {
    const cleaned = type.clean(value);
    type._check(cleaned, key);
    return type.initialize(cleaned);
  }
  const primitive = type === String || type === Number || type === Boolean;
  return primitive && value != null ? (type as (value: unknown) => unknown)(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly #stored: Stored[];

  constructor(stored: Stored[]) {
    this.#stored = stored;
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    knownOptions("a setting", config, "name hint scope config type default choices range onChange requiresReload");
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    knownOptions("a settings menu", config, "name label hint icon type restricted");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(id) : (this.#record(id)?.value as string | undefined);
    return cast(config, json == null ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    notWhilePreparing("A setting was written");
    const value = JSON.stringify(cast(config, given), (_, inner: unknown) =>
      inner instanceof Set ? [...(inner as Set<unknown>)] : inner,
    );
    if (config.scope === "client") {
      localStorage.setItem(id, value);
      config.onChange?.(this.get(namespace, key), options, game.userId);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
    } else if (value !== this.#record(id)?.value) {
      if (!game.ready) fail(`The setting "${id}" was written before the ready hook.`);
      const _id = this.#record(id)?._id;
      const entry = _id ? { _id, value } : { key: id, value, user: config.scope === "user" ? game.userId : null };
      const action = _id ? "update" : "create";
      await request({
        kind: "operation",
        operation: { action, type: "Setting", parentUuid: null, entries: [entry], options },
      });
    }
    return this.get(namespace, key);
  }

  _receive({ action, entries, options, userId }: Outcome): void {
    for (const entry of entries) {
      if (action === "create") this.#stored.push(entry);
      const record = applyChanges(
        this.#stored.find(({ _id }) => _id === entry._id)!,
        entry,
      );
      const config = this.settings.get(record.key as string);
      if (config && record === this.#record(record.key as string)) {
        config.onChange?.(this.get(config.namespace, config.key), options, userId);
      }
      Hooks.callAll(`${action}Setting`, record, ...(action === "update" ? [entry] : []), options, userId);
    }
    announce("Setting");
  }

  #config(id: string): SettingConfig {
    return this.settings.get(id) ?? fail(`"${id}" is not a registered setting.`);
  }

  /** Two first writes that cross make two records, and the first of them is the one that is read. */
  #record(id: string): Stored | undefined {
    return this.#stored.find(({ key, user }) => key === id && (user ?? game.userId) === game.userId);
  }
}
