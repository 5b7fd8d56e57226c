// A fundraiser of 150 guests, with the slips that a new host makes. `at` is called at each screen worth a look.
import { expect } from '@playwright/test';
import { parse } from 'csv/sync';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { donate, raising } from './fundraiser.ts';
import { tracesOf } from './traces.ts';

const FIRST = [
  'Ada',
  'Ben',
  'Cleo',
  'Dev',
  'Elsa',
  'Finn',
  'Gita',
  'Hugo',
  'Iris',
  'Joel',
  'Kira',
  'Liam',
  'Mona',
  'Noah',
  'Opal',
];
const LAST = [
  'Okafor',
  'Marsh',
  'Lindqvist',
  'Patel',
  'Chen',
  'Whitlock',
  'Dale',
  'Novak',
  'Reyes',
  'Quill',
];
const GUESTS = Array.from({ length: 150 }, (_, at) => ({
  name: at === 3 || at === 13 ? 'John Smith' : `${FIRST[at % 15]} ${LAST[Math.floor(at / 15)]}`,
  team: String(1 + Math.floor(at / 10)),
}));
const named = (number) => GUESTS[number - 1].name;
/**
 * Against 18, boxes 1 and 2 win and boxes 3 and 4 lose. In the final all three win, two of them to
 * 1,000, and both of those then lose the play-off's first hand.
 */
const CARDS = `TS TH TD TC 9C  KS KH 7S 7H 9D   QS QH QD 9S  QC JS JH 8S   JD JC KD  7D 7C KC`;

/** The list is in, 120 have arrived, and seven of them have given. */
export function hospiceGala(casino) {
  casino.open({ title: 'The Hospice Gala', cards: CARDS, startingChips: 900 });
  casino.send('import-guests', { guests: GUESTS }).send('change-show', { show: { felt: 'plum' } });
  raising(casino, { goal: 300_000, opening: 120_000 }).send('use-stage', {
    stage: 'final',
    used: true,
  });
  casino.send('check-in', { guests: casino.standings.slice(0, 120).map(({ id }) => id) });
  for (let guest = 21; guest <= 27; guest++)
    donate(casino, named(guest), 2000, {
      chips: 1800,
      tickets: 2,
      way: 'card',
      named: guest !== 27,
    });
  return casino.plan({ guests: ['A weekend in Edinburgh'] }).send('add-prize', { name: 'Wine' });
}

async function takeDonations(app, at) {
  const { dealer, dialog } = app;
  const open = (name) => dealer.getByRole('row', { name }).first().getByRole('button').click();
  await app.tab('Donations');
  await expect(dealer.getByLabel('Find a guest')).toBeFocused();
  // Cash is pressed for a card, and guest 130, who has not come, is typed for guest 30.
  await dealer.keyboard.type('1\n1c130\n1c2\n3p');
  await expect(dealer.getByText(`${named(2)} pledged £50`)).toBeVisible();
  await app.button('From a sponsor, or nobody').click();
  await dealer.keyboard.type('a£1k');
  await expect(dealer.getByText('Type the full amount in GBP')).toBeVisible();
  await dealer.getByLabel('Amount', { exact: true }).fill('500 pounds');
  await dealer.keyboard.type('\n1tsHarrow Travel\n');
  await at('sponsor');
  await dealer.keyboard.press('b');
  await expect(dealer.getByText('Harrow Travel gave £500')).toBeVisible();

  await app.pick('The list');
  await open(named(1));
  await at('donation');
  await app.button('Paid another way').click();
  await at('correct-way');
  await dialog.getByRole('button', { name: 'Card' }).click();
  await expect(dealer.getByRole('row', { name: named(1) })).toContainText('Card');
  await open(named(130));
  await app.button('From somebody else').click();
  await expect(dialog.getByLabel('Find a guest')).toBeFocused();
  await at('correct-donor');
  await dealer.keyboard.type('30\n');
  await expect(dialog).toContainText(`${named(30)} gets 900 chips and 1 ticket`);
  await at('correct-donor-sure');
  await app.button('Correct it').click();
  await open(named(2));
  await dialog.getByLabel('Paid now').fill('20');
  await app.button('In cash').click();
  await expect(dealer.getByRole('row', { name: named(2) })).toContainText('£30 still owed');
  await app.pick('Set up');
  await at('cause');
  await app.button('Sponsors to thank').click();
  await dealer.keyboard.type('The Town Hall\n');
  await expect(dialog.getByRole('listitem')).toHaveText('The Town Hall');
  await at('sponsors');
  await dealer.keyboard.press('Escape');
  await app.tab('Door');
  await expect(dealer.getByText('120 of 150 here')).toBeVisible();

  await app.show('Total raised');
  await expect(app.projector.getByLabel('Raised')).toHaveText('£1,880');
  // Seven have agreed, so the room has the first three of them, and the sponsor who gave no money.
  await expect(app.projector.getByText('With thanks to')).toHaveText(
    `With thanks to ${[21, 22, 23].map(named).join(' · ')} · The Town Hall`,
  );
  await at('raised');
}

async function standAll(app, boxes) {
  await app.key('Enter');
  for (const box of boxes) await app.boxButton(box, 'Stand').click();
  await app.atRest();
}

async function play(app, at) {
  const { dealer, projector, dialog } = app;
  await app.show('Table');
  await app.tab('Table');
  for (const [box, guest] of [1, 2, 4, 14].entries()) {
    await app.seat(box + 1, String(guest));
    await app.boxButton(box + 1, box === 0 ? 'Bet 50' : 'Bet 100').click();
  }
  await expect(app.box(3)).toContainText('John Smith (Table 1)');
  await expect(app.box(4)).toContainText('John Smith (Table 2)');
  await standAll(app, [1, 2, 3, 4]);

  await app.tab('History');
  await app.button('Put it right').click();
  await dialog.getByRole('button', { name: 'Guest 4 staked' }).click();
  await app.button('Paid as a win').click();
  await at('put-right');
  await app.button('Give the chips').click();
  await expect(dialog).toBeHidden();
  await app.tab('Cashier');
  await dealer.keyboard.type('2\n800o');
  await expect(projector.getByRole('region', { name: 'Chip leaders' })).toContainText(
    /chips out.*\+100\*/,
  );
  await app.tab('Table');
  await at('table');

  await app.tab('Guests');
  await dealer.getByLabel('Find a guest').fill('#40');
  await dealer
    .getByRole('row', { name: named(40) })
    .getByRole('button', { name: 'Edit' })
    .click();
  await dialog.getByLabel('Team').fill('Table 5');
  await dialog.getByRole('checkbox', { name: 'Staff' }).click();
  await at('edit-guest');
  await app.button('Save').click();
  await app.pick('Teams');
  await expect(dealer.getByRole('row')).toHaveCount(16);
  await dealer
    .getByRole('row', { name: /Table 1 / })
    .getByRole('button', { name: 'Rename' })
    .click();
  await app.answer('High Rollers');
  await at('teams');

  await app.show('Leaderboard');
  await expect(projector.getByRole('listitem')).toHaveText([
    new RegExp(`1\\s*${named(2)}\\s*800 out\\s*\\+100`),
    /1\s*John Smith \(High Rollers\)\s*\+100/,
    new RegExp(`3\\s*${named(1)}\\s*\\+50`),
    /4\s*115 guests yet to play/,
    /119\s*John Smith \(Table 2\)\s*−100/,
  ]);
  await at('leaderboard');
  await app.next('Call the last hands');
  await app.next('Count the chips');
  await expect(dealer.getByLabel('Find a guest')).toBeFocused();
  await dealer.keyboard.type('2\n800\n');
  await expect(dealer.getByText('Nobody has any chips out')).toBeVisible();
}

async function drawRaffle(app, at) {
  const { dealer, projector, dialog } = app;
  const press = (guest, name) =>
    dealer
      .getByRole('group', { name: named(guest) })
      .getByRole('button', { name })
      .click();
  async function enterSlip(guest) {
    await app.button('Paper slip').click();
    await app.answer(String(guest));
    await expect(projector.getByRole('status')).toHaveText(named(guest));
  }
  await app.next('On to the raffle');
  await at('raffle-stage');
  await app.tab('Prizes');
  await app.pick('Raffle');
  await app.button('Edit').click();
  await dialog.getByLabel('Name').fill('A case of wine');
  await dialog.getByLabel('How many').fill('2');
  await at('edit-prize');
  await app.button('Save').click();
  await enterSlip(22);
  await press(22, 'Take back');
  await app.button('Take it back').click();
  await enterSlip(21);
  await press(21, 'Not here');
  await app.button('Put the prize back').click();
  await at('raffle');
  await press(21, 'They are back');
  await expect(projector.getByRole('status')).toHaveText(named(21));

  await app.tab('Donations');
  await dealer.keyboard.type('21\n1');
  await expect(
    dealer.getByText(`No tickets: ${named(21)} has had their one raffle prize`),
  ).toBeVisible();
  await at('no-tickets');
  await dealer.keyboard.press('d');
  await expect(dealer.getByText(`${named(21)} gave £10, for 900 chips. No tickets`)).toBeVisible();
  await app.next('Draw for A case of wine, 2 of 2');
}

async function playFinal(app, at) {
  const { dealer, projector } = app;
  await app.next('On to the final');
  const { value } = await dealer.evaluate(() => window.dealer.send({ type: 'final-line-up' }));
  await app.send({
    type: 'start-final',
    guests: value.finalists.map(({ id }) => id),
    chips: 900,
    hands: 1,
  });
  await app.show('Table');
  await app.tab('Table');
  for (const bets of [
    [100, 100, 50],
    [50, 100],
  ]) {
    for (const [box, bet] of bets.entries())
      await app.send({ type: 'set-bet', box: box + 1, amount: bet });
    // The second hand is dealt to box 2 first.
    await standAll(app, bets.length === 3 ? [1, 2, 3] : [2, 1]);
  }
  await app.button('End the final').click();
  await app.button('Keep this result').click();
  await expect(projector.getByText('950 chips in the final, won the play-off')).toBeVisible();
  await app.next('On to the prizes');
  await app.next('Open the podium');
  for (const [place, words] of [
    ['third', '950 chips in the final, missed the play-off'],
    ['second', '900 chips in the final, out in play-off hand 1'],
    ['first', '950 chips in the final, won the play-off'],
  ]) {
    await app.next(`Reveal ${place} place`);
    await expect(projector.getByText(words)).toBeVisible();
    await at(`podium-${place}`);
  }
  await app.tab('Donations');
  await app.pick('Cashing up');
  await dealer.getByLabel('Counted cash').fill('30');
  await dealer.keyboard.press('Enter');
  await expect(dealer.getByRole('row').last()).toContainText('None');
  await at('cashing-up');
  await app.next('Say goodnight');
  await app.next('Close the evening');
  await expect(projector.getByText(/With thanks to/)).toBeVisible();
  await at('closed');
}

/** Gives the folder of exports. */
async function nextMorning(app, at) {
  const { dealer, dialog } = app;
  await app.button('Erase').click();
  await expect(dialog).toContainText('£30 is still owed on 1 pledge');
  await at('erase');
  await app.button('See who owes').click();
  await at('past-donations');
  await app.button('Paid…').click();
  await at('late-payment');
  await app.button('In cash').click();
  await expect(dialog).toContainText('No pledge is owed');
  await dealer.keyboard.press('Escape');
  await at('lobby');

  await app.button('Export').click();
  await dialog.getByLabel('Your firm’s name').fill('Aces High');
  await dealer.keyboard.press('Tab');
  await at('export');
  const within = join(app.folder, 'saved');
  mkdirSync(within);
  await app.choose(within);
  await app.button('Save all five').click();
  await expect(dealer.getByText('Everything is saved')).toBeVisible({ timeout: 60_000 });
  return join(within, 'The Hospice Gala results');
}

async function checkExports(folder) {
  const read = (ending) =>
    readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith(ending)),
      ),
    );
  const textOf = async (ending) =>
    (await extractText(new Uint8Array(read(ending)))).text.join(' ').replace(/\s+/g, ' ');
  const [client, treasurer] = [
    await textOf('Gala report.pdf'),
    await textOf('treasurer’s report.pdf'),
  ];
  expect(client).toMatch(
    /Run by Aces High.*£1,920 ?raised.*won the play-off.*Harrow Travel.*The Town Hall/,
  );
  expect(client.match(/£[\d,]+/g)).toEqual(['£1,920', '£3,000']);
  expect(client).not.toMatch(/Cashing up|Owed|short/);
  expect(treasurer).toMatch(/1 £30 £160 £500 £0 £30 None Paid later £30/);
  const totals = parse(read('chip totals.csv'), { bom: true, columns: true });
  const guest = (number) => totals.find((row) => row['Guest number'] === String(number));
  expect([1, 4, 30, 40, 130].map(guest)).toMatchObject([
    { 'Top-ups': '900' },
    { Rank: '1', 'Net gain': '100', 'Blackjack net': '100', Adjustments: '0' },
    { 'Top-ups': '900', Tickets: '1' },
    { Rank: '', Team: '5' },
    { 'Top-ups': '0', Attendance: 'Did not come' },
  ]);
}

/** `keep` is given the folder of exports, before the names are erased. */
export async function runHospiceGala(app, at, keep) {
  for (const part of [takeDonations, play, drawRaffle, playFinal]) await part(app, at);
  await app.quit();
  const folder = await nextMorning(await app.launch(), at);
  await checkExports(folder);
  keep?.(folder);
  await app.button('Erase').click();
  await app.button('Erase the names').click();
  await expect(app.dialog).toContainText('The names are erased', { timeout: 60_000 });
  await app.quit();
  const traces = tracesOf(
    ['Okafor', 'Harrow', 'Town Hall', 'High Rollers', 'case of wine'],
    app.folder,
  );
  expect(traces.filter((trace) => !trace.startsWith('saved'))).toEqual([]);
}
