import Handlebars from "handlebars";
import $ from "jquery";
import { generation } from "./address";
import { ActorSheet, Application, DocumentSheet, ItemSheet } from "./apps/application-v1";
import { ApplicationV2, instances } from "./apps/application-v2";
import { DialogV2 } from "./apps/dialog";
import { FormDataExtended } from "./apps/form-data";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets-v2";
import { Collection } from "./collection";
import { CONFIG, CONST } from "./config";
import * as documentClasses from "./documents";
import { fail } from "./failures";
import { canvas, game } from "./game";
import { Hooks } from "./hooks";
import {
  deepClone,
  deepFreeze,
  diffObject,
  duplicate,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  type MergeOptions,
  objectsEqual,
  setProperty,
} from "./objects";
import { encodeChanges, ForcedDeletion, ForcedReplacement } from "./operators";
import { extendPrimitives } from "./primitives";
import { Die, Roll } from "./roll";
import { getTemplate, loadTemplates, renderTemplate } from "./templates";
import { TextEditor } from "./text-editor";
import { ui } from "./ui";
import { debounce, escapeHTML, isNewerVersion, randomID, readTextFromFile, saveDataToFile } from "./utils";
import { fromUuid, fromUuidSync } from "./uuid";

const { Document, ...documents } = documentClasses;

function mergeObjectV14(
  original: object,
  other: object = {},
  options: MergeOptions & { applyOperators?: boolean } = {},
): object {
  if (options.performDeletions) fail("mergeObject takes applyOperators on Foundry 14, not performDeletions");
  const { applyOperators: performDeletions } = options;
  return mergeObject(original, performDeletions ? encodeChanges(other) : other, { ...options, performDeletions });
}

const foundry = {
  abstract: { Document },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor },
  },
  appv1: { api: { Application, DocumentSheet }, sheets: { ActorSheet, ItemSheet } },
  CONST,
  data: generation >= 14 ? { operators: { ForcedDeletion, ForcedReplacement } } : {},
  dice: { Roll, terms: { Die } },
  documents,
  utils: {
    Collection,
    debounce,
    deepClone,
    deepFreeze,
    diffObject,
    duplicate,
    escapeHTML,
    expandObject,
    flattenObject,
    fromUuid,
    fromUuidSync,
    getProperty,
    hasProperty,
    isEmpty,
    isNewerVersion,
    mergeObject: generation >= 14 ? mergeObjectV14 : mergeObject,
    objectsEqual,
    randomID,
    readTextFromFile,
    saveDataToFile,
    setProperty,
  },
};

/** Defines Foundry's globals. Those that it has deprecated, such as a bare `renderTemplate`, are left out. */
export function installGlobals(): void {
  extendPrimitives();
  for (const documentClass of Object.values(documents))
    CONFIG[documentClass.documentName].documentClass = documentClass;
  const getDocumentClass = (name: keyof typeof CONFIG): unknown => Reflect.get(CONFIG[name], "documentClass");
  Object.assign(globalThis, documents, {
    $,
    canvas,
    CONFIG,
    CONST,
    foundry,
    fromUuid,
    fromUuidSync,
    game,
    getDocumentClass,
    Handlebars,
    Hooks,
    jQuery: $,
    Roll,
    ui,
  });
  if (generation >= 14)
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: ForcedReplacement.create,
      _loc: game.i18n.format,
    });
}
