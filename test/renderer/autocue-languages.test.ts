import { afterEach, expect, test } from 'vitest';
import { standIn } from '../../electron/contract/guests/stand-ins.ts';
import { cueForEvening } from '../../renderer/dealer/table/autocue.ts';
import { callWinners } from '../../renderer/dealer/table/calls.ts';
import { loadRoomLanguage } from '../../renderer/dealer/table/room-language.ts';
import { cueForRoomRound } from '../../renderer/dealer/table/room-round/cues.ts';
import { cueForRoulette } from '../../renderer/dealer/table/roulette/cues.ts';
import { Casino } from '../support/casino.ts';
import { ROOM_SCENES } from '../support/room-scenes.ts';
import { ROULETTE_SCENES } from '../support/roulette-scenes.ts';
import { SCENES } from '../support/scenes.ts';

afterEach(() => loadRoomLanguage('en-GB'));

test.each([
  ['en-US', 'Mei, you have 14 against my 7. Hit or stand?'],
  ['fr', 'Mei, vous avez 14 contre mon 7. Carte, ou vous restez\u00a0?'],
  ['de', 'Mei, Sie haben 14 gegen meine 7. Karte oder Rest?'],
  ['en-GB', 'Mei, you have 14 against my 7. Card or stand?'],
])('the line to say is in %s, and what comes next stays English', async (language, say) => {
  await loadRoomLanguage(language);
  const { evening } = SCENES.playing(new Casino());
  expect(cueForEvening(evening)).toEqual({ say, next: 'Oliver, box 6' });
});

test('a room round’s result is called in the room’s language', async () => {
  await loadRoomLanguage('es');
  const { evening } = ROOM_SCENES['room-results'](new Casino());
  expect(cueForRoomRound(evening, evening.roomRound).say).toBe(
    'La banca se pasa. Ganan 91 invitados. Mayor ganancia: Isobel Whitlock, 500.',
  );
});

test('a guest’s number and their winnings are said as the room says them', async () => {
  await loadRoomLanguage('de');
  const winners = [{ name: standIn('Guest', 41), net: 1250 }];
  expect(callWinners({ won: 1, winners })).toBe('Gast 41 gewinnt 1.250.');
});

test('at roulette it is a spin that is void', () => {
  const { evening } = ROULETTE_SCENES['roulette-real-wheel'](new Casino()).play('void-round');
  expect(cueForEvening(evening, false, cueForRoulette(evening, evening.roulette)).say).toMatch(
    /^That spin is void, and your stakes are back\./,
  );
});
