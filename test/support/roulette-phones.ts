// A guest at roulette, on a real page.
import { spotOf } from '../../renderer/ui/roulette/layout.ts';
import { isOutside } from '../../electron/contract/roulette/rules.ts';
import { expect } from './fixtures.ts';

/** Ada sits at box 1, and Ben has only his phone. On a real wheel the test says which number comes up. */
export const rouletteTable =
  (settings = {}) =>
  (casino) =>
    casino
      .open({
        title: 'The Winter Ball',
        guests: ['Ada'],
        roulette: true,
        realWheel: true,
        ...settings,
      })
      .send('import-guests', { guests: [{ name: 'Ben Ng', team: null }] })
      .send('change-game', { game: 'roulette' });

export const layoutOf = (phone) => phone.getByRole('group', { name: 'The layout' });
export const lineOf = (phone) => phone.part('Place your bets').getByRole('status');

/** Gives a function that says where on the screen a bet lies, at the phone's present size. */
export async function spotsOn(phone, wheel = 'single-zero') {
  const layout = layoutOf(phone);
  await expect(layout).toHaveAttribute('aria-busy', 'false');
  const printed = await layout.locator('[data-place]').evaluateAll((cells) =>
    Object.fromEntries(
      cells.map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return [cell.dataset.place, { x: x + width / 2, y: y + height / 2 }];
      }),
    ),
  );
  // Three numbers fix the grid, whichever way it is turned.
  const origin = spotOf(wheel, '3');
  return (place) => {
    if (isOutside(place)) return printed[place];
    const { x, y } = spotOf(wheel, place);
    const on = (axis) =>
      printed[3][axis] +
      ((x - origin.x) * (printed[36][axis] - printed[3][axis])) / 11 +
      ((y - origin.y) * (printed[1][axis] - printed[3][axis])) / 2;
    return { x: on('x'), y: on('y') };
  };
}

/** Puts a finger down on Low and slides it to a spot, without lifting it. */
export async function slideTo({ mouse }, spot, place) {
  await mouse.move(spot('low').x, spot('low').y);
  await mouse.down();
  await mouse.move(spot(place).x, spot(place).y);
}

export async function placeChips(phone, places, wheel) {
  const spot = await spotsOn(phone, wheel);
  for (const place of places) {
    await slideTo(phone, spot, place);
    await phone.mouse.up();
  }
}

/** Shows `look` each of roulette's screens. */
export async function tourRoulette(host, phone, look) {
  await phone.says('Tap red, black or any number.');
  await look(phone, 'empty');
  await placeChips(phone, ['17', '17-20', '25-26-28-29', '7-8-9', 'dozen-2', 'column-1']);
  await phone.chip(100).click();
  await placeChips(phone, ['black']);
  await phone.says('Your 7 bets are on, 250 in all.');
  await look(phone, 'bets');
  const corner = (await spotsOn(phone))('1-2-4-5');
  await phone.mouse.click(corner.x, corner.y);
  await phone.says('Corner 1, 2, 4 and 5');
  await look(phone, 'aim');
  await host.send('deal');
  await phone.says('No more bets');
  await look(phone, 'spinning');
  await host.send('pocket', { pocket: '17' });
  await phone.says('4 of your 7 bets won');
  await look(phone, 'result');
  await host.send('deal-itself', { on: true });
  await phone.button('Change bets').click();
  await expect(phone.getByRole('timer')).toBeVisible();
  await host.send('hold', { on: true });
  await look(phone, 'again');
  await phone.tab('Rules');
  await phone.says('What each bet pays');
  await look(phone, 'rules', { mayScroll: true });
}
