// A gala from the list to the report, by Next. `at` is called once each stage is on the projector.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { upload } from './desktop-app.ts';
import { guestList } from './party.ts';
import { svgLogo } from './pictures.ts';

const GUESTS = guestList(24).map(({ name }, at) => ({ name, team: String(1 + (at % 4)) }));
const named = (number) => GUESTS[number - 1].name;

/** Guests 1 and 2 stand on 20 and 19 against 18 three times. In the final, only box 1 beats the dealer. */
const CARDS = `TS TH 9C TD 9S 9D  KS KH 9C KD 9S 9D  QS QH 9C QD 9H 9D
  JS 7S 7H 7D 7C 8S 8H TC  JH JD JC TS TH TD KC 9H`;

export const gala = (casino) => casino.open({ title: 'The Winter Ball', cards: CARDS });

async function getReady(app, at) {
  const { dealer } = app;
  const checklist = dealer.getByRole('region', { name: 'Checklist' });
  await app.runningOrder();
  await app.button('Import a list').click();
  const rows = GUESTS.map(({ name, team }) => `${name},${team}`);
  await dealer
    .getByLabel('Choose a file')
    .setInputFiles(upload('list.csv', ['Name,Table', ...rows].join('\n')));
  await app.button('Add 24 guests').click();
  await expect(checklist.getByRole('listitem').first().getByRole('img')).toHaveAccessibleName(
    'Done',
  );
  await dealer.getByRole('checkbox', { name: 'A final table' }).click();

  await app.button('Add a logo').click();
  await dealer
    .getByLabel('Choose the logo')
    .setInputFiles(svgLogo('WB', '#f0d089', { round: true }));
  await dealer
    .getByLabel('Add sponsors')
    .setInputFiles([
      svgLogo('Harrow', '#741320'),
      svgLogo('Larch', '#12396b'),
      svgLogo('Pembury', '#0b4a36'),
    ]);
  await expect(dealer.getByRole('main').getByRole('img', { name: 'Logo' })).toHaveCount(4);

  await app.runningOrder();
  await app.button('To the prizes').click();
  const name = async (label, text) => {
    await dealer.getByLabel(label, { exact: true }).fill(text);
    await dealer.keyboard.press('Enter');
  };
  await name('First prize', 'A weekend in Edinburgh');
  await name('Donor of the first prize', 'Harrow Travel');
  await name('Second prize', 'Champagne');
  await at('prizes-planned');
  await app.pick('Team podium');
  await name('First prize', 'Lunch for the table');
  await app.pick('Awards');
  await name('Prize for biggest win', 'A box of truffles');
  await at('awards-planned');
  await app.pick('Raffle');
  await app.button('Hold a raffle').click();
  await name('A prize', 'A hamper');
  await name('Donor of A hamper', 'Larch & Co');
  await at('raffle-planned');
  await app.runningOrder();
  await expect(checklist).toContainText('5 prizes named');
  await at('ready');
}

async function standAll(app, boxes) {
  await app.key('Enter');
  for (let box = 1; box <= boxes; box++) await app.boxButton(box, 'Stand').click();
  await expect(app.projector.getByRole('region', { name: 'Announcement' })).toContainText(
    /stands on|is won/,
  );
  await app.atRest();
}

export async function runGala(app, at) {
  const { dealer, projector, dialog } = app;
  async function shows(stage, words, notYet = /Thank you/) {
    await expect(projector.locator('main')).toContainText(words);
    await expect(projector.locator('main')).not.toContainText(notYet);
    await expect(projector.getByRole('img', { name: 'Logo' }).first()).toBeVisible();
    await at(stage);
  }
  await getReady(app, at);

  await app.next('Open the doors');
  await expect(dealer.getByLabel('Find a guest')).toBeFocused();
  await dealer.keyboard.type(Array.from({ length: 10 }, (_, guest) => `${guest + 1}\n`).join(''));
  await expect(dealer.getByText('10 of 24 here')).toBeVisible();
  await shows('doors', /Welcome\s*to The Winter Ball/);

  await app.next('Start play');
  for (const box of [1, 2]) {
    await app.seat(box, String(box));
    await app.boxButton(box, box === 1 ? 'Bet 100' : 'Bet 50').click();
  }
  await shows('play', 'Place your bets');
  await app.tab('Cashier');
  await dealer.keyboard.type('3\n500o4\n300t5\n200t6\n100o');
  await expect(dealer.getByText('Still have chips out: 2')).toBeVisible();

  await app.next('Call the last hands');
  await shows('last-hands', 'Last three hands');
  for (let hand = 0; hand < 3; hand++) await standAll(app, 2);
  await shows('table-closed', 'Table closed');

  await app.next('Count the chips');
  await expect(dealer.getByLabel('Find a guest')).toBeFocused();
  await dealer.keyboard.type('3\n1250\n');
  await shows('count', /Bring your chips to the cashier\s*1 guest still to count/);

  await app.next('On to the raffle');
  await app.next('Draw for A hamper');
  await expect(dialog).toContainText(`${named(6)} still has 100 chips out`);
  await at('warning');
  await app.button('Count them').click();
  await dealer.keyboard.type('6\n100f');
  await expect(dealer.getByText('Nobody has any chips out')).toBeVisible();
  await app.next('Draw for A hamper');
  await shows('raffle', 'Given by Larch & Co');
  await app.next('On to the final');
  await shows('final-to-come', 'The final table');
  const level = dealer.getByRole('group', { name: 'Level for the last boxes' });
  await expect(level).toContainText('5 are level for the last 2 boxes');
  await expect(level.getByRole('button')).toContainText([6, 7, 8, 9, 10].map(named));
  await at('line-up');
  for (const guest of [10, 8]) await level.getByRole('button', { name: named(guest) }).click();
  await app.button('Fewer hands').click({ clickCount: 6 });
  await app.next('Start the final');
  await shows('finalists', 'Meet the finalists', named(3));
  for (const guest of [8, 10, 2, 5, 4, 1, 3]) {
    await app.next(`Introduce ${named(guest)}`);
    await expect(projector.getByRole('status')).toHaveText(named(guest));
    if (guest === 5) await shows('finalist', '1,200 chips tonight', named(3));
  }
  await app.next('On to the table');
  for (let box = 1; box <= 7; box++)
    await app.boxButton(box, box === 2 ? 'Bet 25' : box === 3 ? 'Bet 50' : 'Bet 100').click();
  await standAll(app, 7);
  await shows('champion', new RegExp(`The champion\\s*${named(3)}\\s*1,100 chips`));
  await app.button('End the final').click();
  await app.button('Keep this result').click();

  await app.next('On to the prizes');
  await shows('prize-giving', 'The prize-giving');
  await app.next('Open the podium');
  await shows('podium', 'The winners', named(3));
  for (const [place, guest] of [
    ['third', 4],
    ['second', 1],
  ]) {
    await app.next(`Reveal ${place} place`);
    await expect(projector.getByRole('status')).toHaveText(named(guest));
    await shows(`podium-${place}`, 'chips in the final', named(3));
  }
  await app.next('Reveal first place');
  await shows('podium-first', /A weekend in Edinburgh\s*Given by Harrow Travel/);
  await app.next('Award biggest win');
  await shows('award', new RegExp(`${named(1)}\\s*100 chips in one round\\s*A box of truffles`));

  // The team podium is passed over, and asked about.
  await app.button('Skip this prize').click();
  await app.next('Say goodnight');
  await expect(dialog).toContainText('Not given: Lunch for the table (first team)');
  await app.button('Not yet').click();
  await dealer.getByRole('list', { name: 'Stages' }).getByRole('button', { name: 'Final' }).click();
  await app.next('On to the prizes');
  await app.next('Open the team podium');
  for (const place of ['third', 'second', 'first']) await app.next(`Reveal ${place} place`);
  await shows('team-podium', /First team\s*Table 1.*Lunch for the table/);

  await app.next('Say goodnight');
  await shows(
    'goodnight',
    new RegExp(`Thank you for playing\\s*First place\\s*${named(3)}.*With thanks to`),
    /opens soon/,
  );
  await app.next('Close the evening');
  const within = join(app.folder, 'saved');
  mkdirSync(within);
  await app.choose(within);
  await app.button('Save all three').click();
  await expect(dealer.getByText('Everything is saved')).toBeVisible({ timeout: 60_000 });
  await shows('closed', 'Thank you for playing', /opens soon/);
  const folder = join(within, 'The Winter Ball results');
  return readdirSync(folder).map((name) => join(folder, name));
}
