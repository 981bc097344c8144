import { asText, type Data } from "../../shared/data.ts";
import type { Document, Level } from "../documents/document.ts";
import { label } from "../i18n.ts";
import { game } from "../state.ts";
import { fail } from "../strict.ts";
import { expandObject, getProperty, mergeObject } from "../utils/objects.ts";
import { ApplicationV2 } from "./application.ts";
import type { ApplicationOptions, RenderOptions } from "./options.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options: Data = {},
) {
  if (!this.isEditable) return;
  const { updateData, ...rest } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData as Data), rest);
}

function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
  const path = target.dataset.edit;
  if (target.localName !== "img" || !path) fail('The editImage action needs an <img> with "data-edit".');
  const current = asText(getProperty(this.document._source, path) ?? "");
  return new FilePicker({
    type: "image",
    current,
    callback: (file: string) => this.submit({ updateData: { [path]: file } }),
  }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitDocument },
  };

  #baseRenders = 0;

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${label(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as Level);
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission as Level);
  }

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const { uuid } = (given.document as Document | undefined) ?? fail("A document sheet is built with { document }.");
    return {
      ...super._initializeApplicationOptions(given),
      uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}`,
    };
  }

  override _canRender(_options: RenderOptions): boolean | void {
    if (!this.isVisible) throw new Error(`You do not have permission to view ${this.document.name}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options, "renderData.name")) options.window = { title: this.title };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      rootId,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#baseRenders++;
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override async _postRender(context: Data, options: RenderOptions): Promise<void> {
    await super._postRender(context, options);
    if (this.#baseRenders === 0 || !this.document.apps[this.id])
      fail(`${this.constructor.name} skips super in _onRender or _onFirstRender.`);
    this.#baseRenders = 0;
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}
