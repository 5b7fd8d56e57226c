import type { RouletteControls } from '../../../../electron/contract/roulette/views.ts';
import type { Point } from '../../../ui/roulette/layout.ts';
import { dropFocus } from '../../controls/focus.ts';
import { printedKeyOf } from '../../controls/printed-key.ts';
import { useScreenKeys } from '../../controls/screen-keys.ts';
import type { TableActions } from '../actions.ts';
import { listKeys } from '../key-list.ts';
import { CHIP_KEYS } from '../keyboard.ts';
import type { Croupier } from './croupier.ts';
import { placeBeside } from './find-place.ts';

type Press = (() => unknown) | undefined;

const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
/** The arrows set out from the middle of the layout. */
const FIRST_PLACE = '17';
const LONGEST_BET = '31 32 33 34 35 36'.length;

export function useRouletteKeys(
  roulette: () => RouletteControls,
  croupier: Croupier,
  actions: TableActions,
): void {
  const { typed, keyed, aim, pointedAt, box } = croupier;

  function putChipDown(): void {
    if (aim.value === null) return;
    croupier.press(aim.value);
    // A second Enter must not close the bets.
    actions.pause.start();
  }

  function whileTyping(key: string, text: string): Press {
    if (key === 'enter') return putChipDown;
    if (key === 'escape') return () => (typed.value = null);
    if (key === 'backspace') return () => (typed.value = text.slice(0, -1));
    return key.length === 1 ? () => (typed.value = (text + key).slice(0, LONGEST_BET)) : undefined;
  }

  /** A third digit starts the number afresh. */
  function forRealWheel(key: string): Press {
    if (/^\d$/.test(key))
      return () => (keyed.value = keyed.value.length < 2 ? keyed.value + key : key);
    return ['backspace', 'delete', 'escape'].includes(key) ? () => (keyed.value = '') : undefined;
  }

  function move(direction: Point): void {
    const { wheel } = roulette().spin.rules;
    pointedAt.value =
      pointedAt.value === null ? FIRST_PLACE : placeBeside(wheel, pointedAt.value, direction);
  }

  function atTheTable(key: string, event: KeyboardEvent): Press {
    const { phase } = roulette().spin;
    const direction = ARROWS[key];
    if (direction) return () => move(direction);
    if (/^[1-7]$/.test(key)) return () => croupier.pickBox(Number(key));
    if (CHIP_KEYS.includes(key)) return () => croupier.pickChip(CHIP_KEYS.indexOf(key));
    // On a button reached with Tab, Enter and Space are that button's.
    if (['enter', ' '].includes(key) && event.target instanceof HTMLButtonElement) return undefined;
    const keys: Record<string, Press> = {
      enter: () => croupier.pressMain(),
      ' ': () => actions.toggleHold(),
      p: putChipDown,
      n: () => phase === 'spinning' || (typed.value = ''),
      backspace: () => croupier.clearBox(),
      delete: () => croupier.clearBox(),
      g: () => box.value && actions.openBox(box.value),
      t: () => box.value && actions.topUp(box.value),
      v: () => actions.voidRound(),
      u: () => actions.openQueue(),
      o: () => actions.sendOnce({ type: 'change-over' }),
      c: () => actions.sendOnce({ type: phase === 'results' ? 'clear-cards' : 'clear-bets' }),
      j: () => actions.changeGame(Number(event.shiftKey)),
      f: () => actions.toggleDealingItself(),
      '=': () => actions.sendNow({ type: 'same-bets' }),
      '?': listKeys,
      escape: () => (pointedAt.value = null),
    };
    return keys[key];
  }

  function pressFor(key: string, event: KeyboardEvent): Press {
    if (event.ctrlKey || event.metaKey)
      return key === 'z' && !event.shiftKey ? () => actions.sendOnce({ type: 'undo' }) : undefined;
    if (event.altKey) return undefined;
    if (typed.value !== null) return whileTyping(key, typed.value);
    return (croupier.wantsNumber.value && forRealWheel(key)) || atTheTable(key, event);
  }

  useScreenKeys((event) => {
    const key = printedKeyOf(event);
    const press = pressFor(key, event);
    if (!press) return;
    event.preventDefault();
    if (event.repeat && !(key in ARROWS)) return;
    dropFocus();
    press();
  });
}
