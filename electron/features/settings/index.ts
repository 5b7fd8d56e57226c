// The evening's name, its starting chips, the table's limits and the house rules.
import { figure } from '../../contract/figures.ts';
import { settingsSchema } from '../../contract/settings.ts';
import { fieldDecisions } from '../../core/decisions.ts';
import type { Feature } from '../../core/feature.ts';
import { DEALER } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { defineField, defineFields } from '../../core/records/fields.ts';
import { defineSummary } from '../../core/summary.ts';
import { settingsChanges } from './change-words.ts';
import { changeSettings } from './commands.ts';

const { title, language, startingChips, turnHands } = settingsSchema.shape;

/** Only these settings are the whole room's. The rest are each table's own. */
const SETTINGS_FIELDS = {
  ...defineFields({ title, startingChips, language: language.unwrap() }),
  turnHands: defineField(turnHands.unwrap(), { ofOneGathering: true }),
};

const SETTINGS_SUMMARIES = {
  settings: defineSummary({ before: settingsSchema, after: settingsSchema }, ({ before, after }) =>
    settingsChanges(before, after),
  ),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    settings: typeof SETTINGS_FIELDS;
  }
}

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    settings: typeof SETTINGS_SUMMARIES;
  }
}

export const settings = {
  commands: { 'change-settings': { from: DEALER, pin: 'once', decide: changeSettings } },
  fields: SETTINGS_FIELDS,
  summaries: SETTINGS_SUMMARIES,
  setUp: {
    parts: ['settings'],
    // The length of a turn goes with the waiting list, which only live laptops share.
    toFields: (evening) => ({
      ...pick(evening.settings, 'title', 'startingChips', 'language'),
      ...(evening.live && pick(evening.settings, 'turnHands')),
    }),
    fromFields: (fields, evening) => ({ settings: { ...evening.settings, ...fields } }),
  },
  decisions: (evening) =>
    fieldDecisions(evening, 'set-up', {
      startingChips: { title: 'The starting chips', words: (chips) => figure(chips) },
    }),
} satisfies Feature;
