import { deepClone, isData, type Data } from "../../shared/data.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { HeaderControl, Position } from "./frame.ts";

type ActionHandler = (this: ApplicationV2, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (
    this: ApplicationV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    options?: Data,
  ) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: "div";
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: "section";
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; windowId?: string };
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Objects merge down the class chain, and arrays are joined. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const existing = target[key];
    if (Array.isArray(existing) && Array.isArray(value))
      target[key] = [...(existing as unknown[]), ...(value as unknown[])];
    else target[key] = isData(existing) && isData(value) ? mergeOptions(existing, value) : deepClone(value);
  }
  return target;
}
