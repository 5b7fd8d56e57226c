// What the room sees, in German and French.
import { mkdirSync, writeFileSync } from 'node:fs';
import { branded, ENDINGS } from '../support/endings.ts';
import { raising } from '../support/fundraiser.ts';
import { keepToLoopback } from '../support/network.ts';
import { launchToPrint, PAPERS } from '../support/papers.ts';
import { hostPhones } from '../support/phone-host.ts';
import { tourThePhone } from '../support/phone-tour.ts';
import { test } from '../support/phones.ts';
import { changeLanguage, followingTheRoom } from '../support/room-language.ts';
import { ROOM_SCENES } from '../support/room-scenes.ts';
import { rouletteTable, tourRoulette } from '../support/roulette-phones.ts';
import { ROULETTE_SCENES } from '../support/roulette-scenes.ts';
import { SCENES } from '../support/scenes.ts';
import { shoot } from './shoot.ts';

const SHOT_IN = ['de', 'fr'];

async function shootInEach(app, page, name, size) {
  for (const language of SHOT_IN) {
    await changeLanguage(app, language, page);
    await shoot(page, `${language}/${name}`, size);
  }
  await changeLanguage(app, 'en-GB', page);
}

const shootScene = (app, name) => shootInEach(app, app.projector, `projector-${name}`, [1280, 720]);
const phoneShooter = (app, prefix) => (phone, name) =>
  // A closed evening's language cannot be changed.
  name !== 'goodnight' && shootInEach(app, phone, `${prefix}-${name}`, [320, 480]);

const TABLES = { ...SCENES, ...ROOM_SCENES, ...ROULETTE_SCENES };

test.describe('in German and French', () => {
  for (const name of [
    'insurance',
    'results',
    'final-playing',
    'room-betting',
    'room-deciding',
    'room-results',
    'roulette-room-results',
  ])
    test(name, async ({ app }) => {
      await keepToLoopback(app.folder);
      await app.prepare(TABLES[name]).launch();
      await shootScene(app, name);
    });

  for (const name of ['podium', 'raffle', 'thanks'])
    test(name, async ({ app }) => {
      await app.prepare((casino) => ENDINGS[name](branded(casino, 3))).launch();
      await shootScene(app, name);
    });

  test('the other scenes', async ({ app }) => {
    const host = await hostPhones(app, (casino) =>
      raising(SCENES.results(casino), { opening: 1_234_550, goal: 2_000_000 }),
    );
    await app.projector.emulateMedia({ reducedMotion: 'reduce' });
    for (const scene of ['welcome', 'leaderboard', 'how-to-play', 'strategy', 'raised', 'phones']) {
      await host.send('change-show', { show: { scene } });
      if (scene === 'strategy') await app.projector.getByText('Soft totals').waitFor();
      await shootScene(app, scene);
    }
  });

  test('a phone', ({ app, phoneAt }) =>
    tourThePhone(app, followingTheRoom(phoneAt), phoneShooter(app, 'phone')));

  test('a phone at roulette', async ({ app, phoneAt }) => {
    const host = await hostPhones(app, rouletteTable({ spinSeconds: 60 }));
    const phone = await followingTheRoom(phoneAt)(await host.cardOf('Ben Ng'));
    await tourRoulette(host, phone, phoneShooter(app, 'phone-roulette'));
  });

  test('the papers', async ({ app }) => {
    const print = await launchToPrint(app);
    for (const language of SHOT_IN) {
      const folder = `test-results/screenshots/${language}`;
      mkdirSync(folder, { recursive: true });
      await changeLanguage(app, language);
      for (const paper of PAPERS) writeFileSync(`${folder}/${paper}.pdf`, await print(paper));
    }
  });
});
