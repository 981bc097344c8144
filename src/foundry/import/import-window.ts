import type { Shelf } from "../../import/shelf.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { confirm } from "../controls/dialogs.ts";
import { GritApp } from "../panels/grit-app.ts";
import { forClick } from "../base/refusals.ts";
import { openSheet } from "../sheets/common.ts";
import { findDocument } from "../world/state.ts";
import { template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { remove } from "./create.ts";
import { fromStatBlock, requireDm } from "./importers.ts";
import { previewOf } from "./preview.ts";
import { importFile, madeBy, resultsView, saveReport, type Result } from "./results.ts";
import { loadShelf } from "./shelf.ts";

const PAGES = ["files", "paste"];

class ImportWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-import",
    classes: ["grit5e", "grit-import"],
    window: { title: "GRIT.import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 820, height: 680 },
    actions: actionsOf<ImportWindow>({
      show: (app, { page = "files" }) => app.#show(page),
      choose: (app) => app.#find<HTMLInputElement>('[type="file"]')?.click(),
      stop: (app) => app.#stop(),
      openMade: (_app, { uuid = "" }) => openSheet(findDocument(uuid)),
      saveReport: (app) => saveReport(app.#drops.flat()),
      undo: (app) => app.#undo(),
      createNpc: (app) => app.#createNpc(),
    }),
  };

  static override PARTS = {
    tabs: { template: template("import/tabs"), templates: [template("parts/tabs")] },
    files: { template: template("import/files") },
    paste: { template: template("import/paste") },
    preview: { template: template("import/preview") },
  };

  #page = "files";
  /** The results of each drop, the latest first. */
  #drops: Result[][] = [];
  /** The files of the running import, if there is one. More can join them. */
  #queue: File[] = [];
  #at = 0;
  #text = "";
  #shelf?: Shelf;

  protected view() {
    const pages = PAGES.map((id) => ({ id, label: t(`import.page.${id}`), active: id === this.#page }));
    if (this.#page === "paste") return { pages, paste: true, text: this.#text, ...previewOf(this.#text, this.#shelf) };
    const running = this.#queue.length > 0;
    const canUndo = !running && madeBy(this.#drops[0] ?? []).length > 0;
    return { pages, files: true, running, canUndo, ...resultsView(this.#drops.flat()) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      const { localName, value } = target as HTMLTextAreaElement;
      if (localName !== "textarea") return;
      this.#text = value;
      void this.render({ parts: ["preview"] });
    });
    for (const type of ["dragover", "dragleave", "drop"] as const)
      element.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        element.classList.toggle("inviting", type === "dragover");
        if (type === "drop") void forClick(() => this.#import([...(event.dataTransfer?.files ?? [])]));
      });
  }

  protected async change(control: Control): Promise<void> {
    if (!("files" in control) || !control.files) return;
    const files = [...control.files];
    // A browser reports no change when the same file is picked twice running.
    control.value = "";
    await this.#import(files);
  }

  #find<Found extends Element>(selector: string): Found | null {
    return this.rendered ? this.element.querySelector<Found>(selector) : null;
  }

  async #show(page: string): Promise<void> {
    this.#page = page;
    await this.render();
    this.#find<HTMLElement>("textarea")?.focus();
    if (page !== "paste" || this.#shelf) return;
    this.#shelf = await loadShelf();
    await this.render({ parts: ["preview"] });
  }

  /** The list of results is long, so only the bar is touched until the end. */
  #progress(ofFile: number): void {
    const [bar, label] = [this.#find<HTMLProgressElement>("progress"), this.#find(".running small")];
    const { length } = this.#queue;
    if (bar) bar.value = (this.#at + ofFile) / length;
    if (label)
      label.textContent = t("import.progress", {
        at: this.#at + 1,
        of: length,
        name: this.#queue[this.#at]?.name ?? "",
      });
  }

  async #import(files: File[]): Promise<void> {
    const isRunning = this.#queue.length > 0;
    this.#queue = [...this.#queue, ...files];
    if (isRunning || !files.length) return;
    const results: Result[] = [];
    this.#drops.unshift(results);
    await this.#show("files");
    for (let file = this.#queue[this.#at]; file; file = this.#queue[++this.#at]) {
      this.#progress(0);
      results.push(await importFile(file, (done) => this.#progress(done)));
    }
    [this.#queue, this.#at] = [[], 0];
    // The report must be seen, even if the window was closed meanwhile.
    await this.render({ force: true });
  }

  /** The file in hand is finished, and the rest are listed as left out. */
  #stop(): void {
    const cause = t("import.stopped");
    for (const { name } of this.#queue.splice(this.#at + 1))
      this.#drops[0]?.push({ file: name, cause, conversions: [], documents: [] });
  }

  async #undo(): Promise<void> {
    const [last = []] = this.#drops;
    const made = madeBy(last);
    if (!(await confirm(t("import.title"), t("import.undoQuestion", { count: made.length })))) return;
    await remove(made);
    this.#drops = this.#drops.filter((drop) => drop !== last);
    await this.render();
  }

  /** The text is taken first, so that a double click makes one NPC. */
  async #createNpc(): Promise<void> {
    const text = this.#text;
    if (!text) return;
    this.#text = "";
    try {
      await openSheet((await fromStatBlock(text)).documents[0]);
    } catch (error) {
      this.#text ||= text;
      throw error;
    } finally {
      await this.render();
    }
  }
}

/** The window is kept, so that closing it loses no report and no pasted text. */
let kept: ImportWindow | undefined;

export async function openWindow(): Promise<void> {
  requireDm();
  kept ??= new ImportWindow();
  await kept.render({ force: true });
}
