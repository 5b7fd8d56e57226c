import { seriousViolations } from '../support/accessibility.ts';
import { fingerOn } from '../support/finger.ts';
import { expect, test } from '../support/fixtures.ts';
import { placeChips, spinTo } from '../support/roulette.ts';

const atTheWheel = (casino, settings = {}) =>
  casino
    .open({ guests: ['Ada', 'Ben'], roulette: true, ...settings })
    .send('change-game', { game: 'roulette' });

const cell = ({ dealer }, place) => dealer.locator(`[data-place="${place}"]`);
const cue = ({ dealer }) => dealer.getByRole('region', { name: 'Autocue' });
const lit = ({ dealer }) => dealer.locator('[data-place].lit');
const lastNumbers = ({ dealer }) =>
  dealer.getByRole('list', { name: 'Last numbers' }).getByRole('listitem');

/** The middle of what some cells have in common: a line, or a corner. */
async function pointBetween(app, places) {
  const boxes = await Promise.all(places.map((place) => cell(app, place).boundingBox()));
  const mean = (of) => boxes.reduce((sum, box) => sum + of(box), 0) / boxes.length;
  return [mean(({ x, width }) => x + width / 2), mean(({ y, height }) => y + height / 2)];
}

async function typeBet(app, box, bet) {
  await app.key(String(box));
  await app.dealer.keyboard.type(`n${bet}\n`);
}

test.describe('@roulette', () => {
  test('it leaves no trace until it is switched on, and then is one press away with the seats kept @quick', async ({
    app,
  }) => {
    const { dealer } = await app
      .prepare((casino) => casino.open({ guests: ['Ada', 'Ben'] }))
      .hurry()
      .launch();
    const hasPracticeInMenu = () =>
      app.electron.evaluate(({ Menu }) =>
        Boolean(Menu.getApplicationMenu().getMenuItemById('Practice Roulette')),
      );
    await expect(app.box(1)).toContainText('Ada');
    await expect(dealer.getByText(/roulette/i)).toHaveCount(0);
    expect(await hasPracticeInMenu()).toBe(false);

    await app.tab('Settings');
    await dealer
      .getByRole('radiogroup', { name: 'Roulette' })
      .getByRole('radio', { name: 'On' })
      .click();
    await app.pick('Roulette');
    await app.pick('A real wheel');
    await app.button('Save').click();
    await expect.poll(hasPracticeInMenu).toBe(true);
    await app.tab('Table');
    await app.button('Roulette').click();

    await cell(app, 'red').click();
    await expect(app.box(1)).toContainText('Bets 25');
    await app.button('No more bets').click();
    await expect(dealer.getByText('Which number?')).toBeVisible();
    await app.atRest();
    await cell(app, '32').click();
    await app.button('Confirm 32 red').click();
    await expect(app.box(1)).toContainText(/1,025 chips.*Red pays 1 to 1\s*\+25/);
    await app.button('Seven boxes').click();
    await expect(app.boxButton(2, 'Bet 25')).toBeEnabled();
    await expect(app.box(1)).toContainText('1,025 chips');
  });

  test('the mouse lights a corner before its chip lands, and bets are undone, cleared and voided', async ({
    app,
  }) => {
    const { dealer } = await app.prepare(atTheWheel).hurry().launch();
    await app.boxButton(2, 'Ben').click();
    await app.button('Chip of 100').click();
    const corner = await pointBetween(app, ['13', '14', '16', '17']);
    await dealer.mouse.move(...corner);
    await expect(lit(app)).toHaveText(['13', '14', '16', '17']);
    await expect(dealer.getByText('100 pays 8 to 1: +800')).toBeVisible();
    await dealer.mouse.click(...corner);
    await expect(app.box(2)).toContainText(/900 chips.*13, 14, 16 and 17\s*100/);
    await dealer.mouse.click(...corner);
    await expect(dealer.getByRole('alert')).toContainText('The most on 13, 14, 16 and 17 is 111.');
    await app.button('Dismiss').click();
    expect(await seriousViolations(dealer)).toEqual([]);

    await app.button('Clear this box').click();
    await expect(app.box(2)).toContainText('No bet');
    await app.button('Undo').click();
    await expect(app.box(2)).toContainText('Bets 100');
    await app.button('No more bets').click();
    await app.button('Void').click();
    await app.button('Void the spin').click();
    await expect(cue(app)).toContainText('That spin is void');
    await expect(app.box(2)).toContainText('1,000 chips');
  });

  test('a finger lights a dozen while it is down, and a tap puts the chip there @touch', async ({
    app,
  }) => {
    const { dealer } = await app.prepare(atTheWheel).hurry().launch();
    const finger = await fingerOn(dealer);
    await finger.tap(app.boxButton(2, 'Ben'));
    await finger.tap(app.button('Chip of 50'));
    await finger.send('touchStart', await finger.placeOf(cell(app, 'dozen-1')));
    await expect(lit(app)).toHaveCount(13);
    await finger.send('touchCancel');
    await expect(lit(app)).toHaveCount(0);
    await finger.tap(cell(app, 'dozen-3'));
    await expect(app.box(2)).toContainText(/Bets 50\s*On 25 to 36/);
  });

  test('by keyboard alone: a walk-in, bets, a wrong number undone with the stakes locked, and the same bets', async ({
    app,
  }) => {
    const { dealer } = await app
      .prepare((casino) => atTheWheel(casino, { realWheel: true }))
      .hurry()
      .launch();
    await expect(cell(app, '0')).toBeVisible();
    await app.key('3');
    await app.answer('Cleo');
    await app.key('w');
    for (const key of ['ArrowUp', 'ArrowRight']) await app.key(key);
    await expect(lit(app)).toHaveText(['17', '20']);
    await app.key('p');
    await expect(app.box(3)).toContainText(/17 and 20\s*50/);
    await typeBet(app, 1, 'r');
    await typeBet(app, 2, '19-24');
    await expect(app.box(2)).toContainText(/19 to 24\s*50/);

    await app.key('Enter');
    await expect(cue(app)).toContainText('Key in the number');
    await dealer.keyboard.type('37');
    await expect(app.button('Confirm')).toBeDisabled();
    await dealer.keyboard.type('21');
    await app.key('Enter');
    await expect(cue(app)).toContainText('21, red, odd. 2 guests win.');
    await app.key('ControlOrMeta+z');
    await expect(app.box(1)).toContainText(/950 chips\s*Bets 50/);
    await expect(lastNumbers(app)).toHaveCount(0);
    await dealer.keyboard.type('20');
    await app.key('Enter');
    await expect(app.box(1)).toContainText(/950 chips.*Red loses/);
    await expect(app.box(2)).toContainText(/1,250 chips.*pays 5 to 1/);
    await expect(app.box(3)).toContainText(/1,850 chips.*pays 17 to 1/);
    await expect(lastNumbers(app)).toHaveText(['20']);

    await app.key('=');
    await expect(dealer.getByRole('region', { name: 'The room' })).toContainText(
      /3 guests in\s*150 chips/,
    );
    await app.key('?');
    await expect(app.dialog).toContainText('Move over the layout');
  });

  test('a kill in mid-spin reopens on the same number, which the dealer sees only once the ball stops', async ({
    app,
  }) => {
    await app
      .prepare((casino) => spinTo(placeChips(atTheWheel(casino), 1, { 17: 25 }), '17'))
      .launch();
    await expect(cue(app)).toContainText('Wait for the ball');
    await app.kill();

    const { dealer } = await app.launch();
    await expect(cue(app)).toContainText('Wait for the ball');
    await dealer.keyboard.press('Enter');
    await expect(lit(app)).toHaveCount(0);
    await expect(lastNumbers(app)).toHaveCount(0);
    await expect(app.box(1)).toContainText('975 chips');
    await expect(cue(app)).toContainText('17, black, odd.', { timeout: 60_000 });
    await expect(app.box(1)).toContainText(/1,875 chips.*17 pays 35 to 1\s*\+875/);
  });

  test('it spins itself, can be held, and calls the last spins', async ({ app }) => {
    const { dealer } = await app
      .prepare((casino) =>
        placeChips(atTheWheel(casino, { spinSeconds: 5 }), 1, { odd: 25 }).send('call-last-hands'),
      )
      .hurry()
      .launch();
    await expect(cue(app)).toContainText('Last three spins.');
    await dealer.keyboard.press('f');
    await expect(cue(app)).toContainText('It spins itself');
    await dealer.keyboard.press('Space');
    await expect(dealer.getByRole('timer', { name: 'The clock is held' })).toBeVisible();
    await app.button('Carry on').click();
    await expect(cue(app)).toContainText('Two spins to go.', { timeout: 60_000 });
    await expect(lastNumbers(app)).toHaveCount(1);
  });

  test('practice rings the box, and then the place @practice', async ({ app }) => {
    const { dealer } = await app.prepare(atTheWheel).hurry().launch();
    await app.tab('Settings');
    await app.pick('Roulette');
    await app.button('Practise roulette').click();
    const RING = 'rgb(143, 208, 255)';
    await expect(cell(app, 'red')).toHaveCSS('outline-color', RING);
    await cell(app, 'black').click();
    await expect(dealer.getByRole('alert')).toContainText('Not yet. Priya wants red.');
    await cell(app, 'red').click();
    await expect(app.boxButton(2, 'Tom')).toHaveCSS('outline-color', RING);
    await expect(cell(app, '17')).not.toHaveCSS('outline-color', RING);
    await app.boxButton(2, 'Tom').click();
    await expect(cell(app, '17')).toHaveCSS('outline-color', RING);
    await app.button('Leave practice').click();
    await expect(app.box(1)).toContainText(/Ada.*1,000 chips/);
  });
});
