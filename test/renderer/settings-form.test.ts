import { expect, test, vi } from 'vitest';
import { listChoices, liveFields } from '../../renderer/dealer/controls/choices.ts';
import { draftOf, settingsFrom } from '../../renderer/dealer/settings/draft.ts';
import { Casino } from '../support/casino.ts';

test('a draft carries a setting that the form does not know by name', () => {
  const settings = { ...new Casino().open().evening.settings, newSwitch: true };
  expect(settingsFrom(draftOf(settings))).toEqual(settings);
});

test('a live field sends its change, and goes on showing the view', () => {
  const send = vi.fn();
  const fields = liveFields(() => ({ leaders: true }), send);
  fields.leaders = false;
  expect([fields.leaders, send.mock.calls]).toEqual([true, [[{ leaders: false }]]]);
});

test('choices that are given as an object keep their order', () => {
  expect(listChoices({ owed: 'Owed', all: 'All' }).map(([value]) => value)).toEqual([
    'owed',
    'all',
  ]);
});

test('choices under the keys true and false have boolean values', () => {
  expect(listChoices({ true: 'Shown', false: 'Hidden' })).toEqual([
    [true, 'Shown'],
    [false, 'Hidden'],
  ]);
});
