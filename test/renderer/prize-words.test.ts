import { expect, onTestFinished, test } from 'vitest';
import { standIn } from '../../electron/contract/guests/stand-ins.ts';
import { AWARDS, CONTESTS } from '../../electron/contract/prizes/views.ts';
import * as spreadsheet from '../../electron/features/prizes/words.ts';
import { featWords, titleWords } from '../../renderer/ui/prize-words.ts';
import { nameWords } from '../../renderer/ui/sentences.ts';
import { speak } from '../support/languages.ts';

test('a British page and the spreadsheets give each prize the same title', () => {
  const prizes = [
    { kind: 'raffle' },
    ...AWARDS.map((award) => ({ kind: 'award', award })),
    ...CONTESTS.flatMap((of) => [1, 2, 3].map((place) => ({ kind: 'place', of, place }))),
  ];
  expect(prizes.map(titleWords)).toEqual(prizes.map(spreadsheet.titleWords));
});

test('a British page and the spreadsheets say alike what a prize was won with', () => {
  const tieBreaks = [
    ...['stayed-in', 'went-out', 'missed-play-off', 'level-in-play-off', 'won-play-off'].map(
      (kind) => ({ kind }),
    ),
    ...['out-in-hand', 'out-in-play-off-hand'].map((kind) => ({ kind, hand: 3 })),
  ];
  const feats = [
    ...['chips', 'chips-each', 'gain', 'gain-each', 'final', ...AWARDS].map((measure) => ({
      measure,
      amount: 1200,
    })),
    ...AWARDS.map((measure) => ({ measure, amount: 1 })),
    ...tieBreaks.map((decidedBy) => ({ measure: 'final', amount: 0, decidedBy })),
    { measure: 'gain-each', amount: -12.125 },
    '1,888',
  ];
  expect(feats.map(featWords)).toEqual(feats.map(spreadsheet.featWords));
});

test('a German page has its own words and figures', async () => {
  onTestFinished(() => speak('en-GB'));
  await speak('de');
  expect([
    titleWords({ kind: 'place', of: 'guests', place: 2 }),
    featWords({ measure: 'gain-each', amount: 1200.5 }),
    featWords({ measure: 'final', amount: 1, decidedBy: { kind: 'won-play-off' } }),
    nameWords(standIn('Player', 7)),
  ]).toEqual([
    'Zweiter Platz',
    '+1.200,5 Nettogewinn pro Gast',
    '1 Jeton im Finale (Stechen gewonnen)',
    'Spieler 7',
  ]);
});
