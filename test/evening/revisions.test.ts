import { expect, test } from 'vitest';
import { SLOW_QUESTIONS } from '../../electron/app/questions.ts';
import { QUESTIONS } from '../../electron/evening/features.ts';
import { awardsFrom } from '../../electron/features/prizes/awards.ts';
import { anySeed, forAll } from '../support/arbitraries.ts';
import { playCarelessly } from '../support/careless-dealer.ts';
import { Casino } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import { sampled } from '../support/samples.ts';

const revisionsFor = ({ writer }, type) =>
  writer.revisions.of(...(QUESTIONS[type] ?? SLOW_QUESTIONS[type]).dependsOn);

sampled(
  'no answer changes unless something that it depends on has',
  { small: 1, full: 6 },
  (cases) => {
    forAll(cases, anySeed, (seed) => {
      const casino = new Casino({ seed }).open({
        guests: ['Ada', 'Ben', 'Cy'],
        behind: true,
        turnHands: 2,
      });
      const [dice, guest] = [seededDice(seed), casino.guest('Ada').id];
      const questions = Object.entries({
        guests: { text: '', limit: 99 },
        arrivals: { limit: 99 },
        removable: { text: '', limit: 99 },
        party: { guest },
        revision: { guests: [{ name: 'Ada', team: 'Red' }], ticks: {} },
        warnings: { about: 'everything' },
        rounds: { limit: 9 },
        statement: { guest, limit: 9 },
        notes: { limit: 9 },
        'replaced-count': { guest, entry: 'final-count', amount: 5 },
        ...Object.fromEntries(
          'teams chips-away decisions has-been-played tables prizes final-line-up awards imports checklist'
            .split(' ')
            .map((it) => [it, {}]),
        ),
      });
      const answerTo = (type, fields) =>
        type === 'awards'
          ? awardsFrom(casino.store.books(casino.writer.evening))
          : casino.ask(type, fields);
      const seen = new Map();
      for (let sent = 0; sent < 250; sent++) {
        playCarelessly(casino, 1, dice);
        for (const [type, fields] of questions) {
          const [key, answer] = [
            `${type} ${revisionsFor(casino, type)}`,
            JSON.stringify(answerTo(type, fields)),
          ];
          expect(answer, key).toBe(seen.get(key) ?? answer);
          seen.set(key, answer);
        }
      }
    });
  },
);

test('the awards, which take a thread, are not asked for again at a bet or a card', () => {
  const casino = new Casino().open({ guests: ['Ada'], cards: '2S 9H 3D 4C' }).bet(25);
  const before = revisionsFor(casino, 'awards');
  expect(revisionsFor(casino.bet(50).play('deal hit'), 'awards')).toEqual(before);
  expect(revisionsFor(casino.play('stand'), 'awards')).not.toEqual(before);
});
