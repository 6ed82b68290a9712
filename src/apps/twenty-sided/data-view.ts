import type { HostActor } from "../../foundry/documents";
import { say, t } from "../../foundry/i18n";
import { availableAdapter, systemAdapter } from "../../hosts/generic/adapter";
import { sampleCharacters } from "../../hosts/generic/character";
import { isLinkAlive } from "../../hosts/generic/links";
import { knownPaths, mappingFault, pathsOf, valueAt } from "../../hosts/generic/mapping";
import { GEM_TAGS } from "../../rules/twenty-sided/gems";
import { findNamed, uniqueNames } from "../../rules/twenty-sided/names";
import { writeOptions } from "../../rules/twenty-sided/paste";
import { FIELD_READERS, MAPPED_FIELDS, type MappedField } from "../../rules/twenty-sided/profile";
import type { Ability, TwentySidedConfig } from "../../rules/twenty-sided/settings";

/** Only the open row draws its further fields, which keeps a long list quick. */
function abilityList(path: string, rows: readonly Ability[], openRow: string | undefined): object {
  return {
    path,
    levelled: path !== "feats",
    rows: rows.map((row, index) => ({
      ...row,
      index,
      path: `${path}.${index}`,
      isOpen: openRow === `${path}.${index}`,
      options: writeOptions(row.options),
      optionCount: row.options.length,
      link: row.uuid && t(`twentySided.data.${isLinkAlive(row.uuid) ? "linked" : "brokenLink"}`),
    })),
  };
}

export function classesView({ classes }: TwentySidedConfig, shown: number, openRow?: string): object {
  const data = classes[shown];
  return {
    names: classes.map(({ name, features }, index) => ({
      name,
      index,
      count: features.length,
      chosen: index === shown,
    })),
    shown: data && {
      ...data,
      index: shown,
      path: `classes.${shown}`,
      hitDie: data.hitDie || "",
      tags: data.tags.join(", "),
      essentials: data.essentials.join(", "),
      optionLevels: data.optionLevels.join(", "),
      list: abilityList(`classes.${shown}.features`, data.features, openRow),
    },
  };
}

export function featsView({ feats, fateTable }: TwentySidedConfig, openRow?: string): object {
  return {
    list: abilityList("feats", feats, openRow),
    tables: game.tables.map(({ uuid, name }) => ({ uuid, name, chosen: uuid === fateTable })),
  };
}

export function skillBonusView({ skillBonus }: TwentySidedConfig): object {
  return {
    levels: skillBonus.map((bonus, level) => ({ level, bonus })),
    isUnset: skillBonus.every((bonus) => bonus === 0),
    hasProficiency: !!availableAdapter(),
  };
}

export function gemsView({ gemTables, gemDescriptions }: TwentySidedConfig): object {
  const names = uniqueNames(GEM_TAGS.flatMap((tag) => gemTables[tag].map(({ name }) => name))).filter(Boolean);
  return {
    tables: GEM_TAGS.map((tag) => ({
      path: `gemTables.${tag}`,
      label: t(`twentySided.tag.${tag}`),
      rows: gemTables[tag].map((row, index) => ({ ...row, index, number: index + 1 })),
    })),
    descriptions: names.sort().map((name) => ({ name, description: findNamed(gemDescriptions, name)?.description })),
  };
}

/** What a path gives for one character, or what is wrong with it. */
export function mappingPreview(
  field: MappedField,
  path: string,
  sample: HostActor | undefined,
): { text: string; isFault: boolean } {
  if (!path) return { text: t("twentySided.mapping.kept"), isFault: false };
  const fault = mappingFault(field, path, sample ? [sample] : []);
  if (fault || !sample) return { text: fault ? say(fault) : "", isFault: true };
  return {
    text: [FIELD_READERS[field](valueAt(sample, path)) ?? ""].flat().join(", ") || t("twentySided.unset"),
    isFault: false,
  };
}

export function sampleAt(index: number): HostActor | undefined {
  const samples = sampleCharacters();
  return samples[index] ?? samples[0];
}

export function mappingView({ mapping }: TwentySidedConfig, shown: number): object {
  const sample = sampleAt(shown);
  const preset = systemAdapter(mapping)?.mapping ?? {};
  const paths = pathsOf(mapping);
  return {
    hasPreset: !!availableAdapter(),
    preset: mapping.preset,
    samples: sampleCharacters().map(({ name }, index) => ({ name, index, chosen: index === shown })),
    paths: sample ? knownPaths(sample) : [],
    fields: MAPPED_FIELDS.map((field) => ({
      field,
      label: t(`twentySided.field.${field}.label`),
      hint: t(`twentySided.mapping.hint.${preset[field] ? "preset" : field}`),
      path: paths[field],
      isPreset: !!preset[field],
      preview:
        preset[field] && sample ? { text: valueAt(sample, paths[field]) } : mappingPreview(field, paths[field], sample),
    })),
  };
}
