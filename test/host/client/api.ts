import { deepClone, equals, isNewerVersion, throughJson } from "../shared/data.ts";
import { randomID } from "../shared/random.ts";
import { ActorSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { detached } from "./applications/detached.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { ItemSheetV2 } from "./applications/item-sheet.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { enrichHTML, getDragEventData } from "./applications/text-editor.ts";
import { DOCUMENT_CLASSES } from "./config.ts";
import { CONST } from "./constants.ts";
import * as arrayFields from "./data/array-fields.ts";
import { DataModel } from "./data/data-model.ts";
import { DataField, DataModelValidationError } from "./data/field.ts";
import { EmbeddedDataField, ObjectField, SchemaField, TypedObjectField } from "./data/object-fields.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { TypeDataModel } from "./data/type-data-model.ts";
import * as valueFields from "./data/value-fields.ts";
import { Roll, termClasses } from "./dice/roll.ts";
import { RollTerm } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { CompendiumCollection } from "./documents/compendium-collection.ts";
import { modifyBatch } from "./documents/database.ts";
import { Document } from "./documents/document.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { ChatMessages } from "./documents/world-collection.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { isV14 } from "./page.ts";
import { CONFIG, game, getDocumentClass, ui } from "./state.ts";
import { deprecated, forbid, namespace, stubMissingMembers, unimplemented } from "./strict.ts";
import { canvas } from "./ui/canvas.ts";
import { Token } from "./ui/token.ts";
import { Collection } from "./utils/collection.ts";
import { saveDataToFile } from "./utils/files.ts";
import * as objects from "./utils/objects.ts";
import { performIntegerSort } from "./utils/sorting.ts";
import { cleanHTML, escapeHTML } from "./utils/text.ts";
import { debounce } from "./utils/timing.ts";

export const FIELDS = {
  ...arrayFields,
  ...valueFields,
  DataField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  TypedObjectField,
};

const DEPRECATED_GLOBALS = `renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended
  DocumentSheetConfig FilePicker Actors Items CompendiumCollection ChatLog CombatTracker Application FormApplication
  Dialog ActorSheet ItemSheet Token Die mergeObject duplicate`.split(/\s+/);

function foundryNamespace(): object {
  const tree = {
    CONST,
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      ...(isV14 && { detached }),
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { DragDrop, FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    canvas: { placeables: { Token } },
    data: {
      fields: FIELDS,
      validation: { DataModelValidationError },
      ...(isV14 ? { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } } : {}),
    },
    dice: { Roll, terms: { ...termClasses(), RollTerm } },
    documents: {
      ...DOCUMENT_CLASSES,
      collections: { ChatMessages, CompendiumCollection },
      ...(isV14 && { modifyBatch }),
    },
    utils: {
      ...objects,
      ...(isV14 ? { equals } : { objectsEqual: equals }),
      Collection,
      cleanHTML,
      debounce,
      deepClone,
      duplicate: throughJson,
      escapeHTML,
      fromUuid,
      fromUuidSync,
      isNewerVersion,
      performIntegerSort,
      randomID,
      saveDataToFile,
    },
  };
  const seal = (path: string, branch: object): object => {
    const members = Object.entries(branch).map(([key, value]: [string, object]) => [
      key,
      Object.getPrototypeOf(value) === Object.prototype && value !== CONST ? seal(`${path}.${key}`, value) : value,
    ]);
    return namespace(path, Object.fromEntries(members) as object);
  };
  return seal("foundry", tree);
}

/** Subclasses come first, so that a base class's stub does not pass for their own member. */
function stubClasses(): void {
  for (const [name, Class] of Object.entries(DOCUMENT_CLASSES)) stubMissingMembers(name, Class, Class.schema.keys());
  const others = {
    Document,
    TypeDataModel,
    DataModel,
    ActorSheetV2,
    ItemSheetV2,
    DocumentSheetV2,
    DialogV2,
    ApplicationV2,
  };
  for (const [name, Class] of Object.entries({ ...others, CompendiumCollection, Roll, Token })) {
    stubMissingMembers(name, Class, ["index", "locked", "document"]);
  }
  if (isV14) forbid(DOCUMENT_CLASSES.Scene.prototype, "templates", () => deprecated("Scene#templates"));
  else forbid(DOCUMENT_CLASSES.Scene.prototype, "regions", () => unimplemented("regions"));
  if (!isV14) return;
  for (const key of "_dragDrop _canDragStart _canDragDrop _onDragStart _onDragOver _onDrop _onDropDocument".split(
    " ",
  )) {
    for (const { prototype } of [ActorSheetV2, ItemSheetV2]) {
      if (!(key in prototype)) forbid(prototype, key, () => unimplemented(`this sheet's ${key}`));
    }
  }
  forbid(DOCUMENT_CLASSES.ActiveEffect.prototype, "changes", () => deprecated("ActiveEffect#changes"));
  for (const key of ["parent", "children"])
    forbid(ApplicationV2.prototype, key, () => deprecated(`Your own "${key}" on an application`));
}

export function installApi(): void {
  stubClasses();
  const foundry = foundryNamespace();
  Object.assign(globalThis, DOCUMENT_CLASSES, { CONFIG, CONST, Handlebars, Hooks, Roll, canvas, foundry, game, ui });
  Object.assign(globalThis, { fromUuid, fromUuidSync, getDocumentClass });
  if (isV14) {
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => new ForcedReplacement(value),
      _loc: i18n.localize.bind(i18n),
    });
  }
  for (const name of DEPRECATED_GLOBALS) forbid(globalThis, name, () => deprecated(`The global ${name}`));
}
