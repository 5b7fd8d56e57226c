// What the table's buttons and keys do. Both go through here, so they cannot differ.
import { inject, provide, type InjectionKey } from 'vue';
import type { Press } from '../../../electron/contract/commands.ts';
import type { BoxControls, Move, OpenSessionView } from '../../../electron/contract/dealer-view.ts';
import type { BoxView } from '../../../electron/contract/felt-view.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { handToPlay } from '../../ui/hand-in-play.ts';
import AmountDialog from '../dialogs/AmountDialog.vue';
import ConfirmDialog from '../dialogs/ConfirmDialog.vue';
import { askTopUp } from '../dialogs/top-up.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { usePit } from '../stores/pit.ts';
import { useScreen } from '../stores/screen.ts';
import BehindDialog from './BehindDialog.vue';
import GuestDialog from './GuestDialog.vue';
import type { Pause } from './pause.ts';
import QueueDialog from './QueueDialog.vue';
import SeatDialog from './SeatDialog.vue';

export class TableActions {
  readonly pause: Pause;
  readonly #session: () => OpenSessionView;
  readonly #pit = usePit();
  readonly #dialogs = useDialogs();

  constructor(session: () => OpenSessionView, pause: Pause) {
    this.#session = session;
    this.pause = pause;
  }

  press(press: Press): void {
    if (!this.pause.on.value) void this.#pit.press(press);
  }

  /** For a press whose second tap would do harm, although the turn stays where it is. */
  pressOnce(press: Press): void {
    if (this.pause.on.value) return;
    this.press(press);
    this.pause.start();
  }

  /** A chip's key is never the second half of anything, so it does not wait. */
  pressNow(press: Press): void {
    void this.#pit.press(press);
  }

  main(): void {
    const { phase, wanted, final } = this.#session().felt;
    if (wanted?.kind === 'peek') this.press({ type: 'peek', blackjack: false });
    else if (final?.winners) this.#endFinal();
    else if (phase !== 'playing')
      this.press({ type: phase === 'insurance' ? 'close-insurance' : 'deal' });
  }

  move(move: Move): void {
    const turn = handToPlay(this.#session().felt);
    if (!turn || this.pause.on.value) return;
    if (move !== 'hit' || !this.#at(turn.box.number).controls?.moves?.confirmHit) {
      return this.press({ type: move });
    }
    this.#dialogs.open(ConfirmDialog, {
      title: `Hit on hard ${turn.hand.total}?`,
      detail: `Most cards would bust this hand. Check that ${turn.box.guest?.name} wants one.`,
      yes: 'Yes, a card',
      no: 'Go back',
      press: { type: 'hit' },
    });
  }

  /** Seats somebody at an empty box, or offers what can be done for the guest in it. */
  guest(number: number): void {
    const { guest } = this.#at(number).box ?? {};
    const session = this.#session();
    // Finalists keep their boxes, and their chips are not the cashier's to add to.
    if (session.felt.final) return;
    if (guest) this.#dialogs.open(GuestDialog, { box: number, guest, session });
    else this.#dialogs.open(SeatDialog, { box: number });
  }

  topUp(number: number): void {
    const { guest } = this.#at(number).box ?? {};
    if (guest && !this.#session().felt.final) askTopUp(guest, this.#session().settings);
  }

  behind(number: number): void {
    if (this.#at(number).controls?.bet?.behind) this.#dialogs.open(BehindDialog, { box: number });
  }

  queue(): void {
    if (this.#session().controls.queue) this.#dialogs.open(QueueDialog, {});
  }

  betAmount(number: number): void {
    const { box, controls } = this.#at(number);
    if (!box?.guest || !controls?.bet) return;
    const { minBet, maxBet } = this.#session().settings;
    const { most, allIn, lastBet } = controls.bet;
    this.#dialogs.open(AmountDialog, {
      title: `Box ${number}: ${box.guest.name}’s bet`,
      detail: `Table limits ${figure(minBet)} to ${figure(maxBet)}. ${counted(box.guest.chips + box.bet, 'chip')} to bet with.`,
      verb: 'Bet',
      shortcuts: [
        { label: 'Table minimum', amount: minBet },
        { label: 'Last bet', amount: lastBet },
        { label: allIn ? 'All in' : 'Table limit', amount: most },
      ].filter(({ amount }) => amount > 0 && amount <= most),
      pressFor: (amount) => ({ type: 'set-bet', box: number, amount }),
    });
  }

  insureForLess(number: number): void {
    const { controls } = this.#at(number);
    if (!controls?.insurance || controls.insurance.barred) return;
    this.#askForLess(number, 'Insure', controls.insurance.most, (amount) => ({
      type: 'insure',
      box: number,
      amount,
    }));
  }

  doubleForLess(): void {
    const number = handToPlay(this.#session().felt)?.box.number ?? 0;
    const moves = this.#at(number).controls?.moves;
    if (!moves || moves.barred.double) return;
    this.#askForLess(number, 'Double', moves.mostDouble, (amount) => ({ type: 'double', amount }));
  }

  voidRound(): void {
    if (!this.#session().controls.mayVoid) return;
    this.#dialogs.open(ConfirmDialog, {
      title: `Void round ${this.#session().felt.round}?`,
      detail: 'Every stake goes back to its guest, and anything paid in this round is taken back.',
      yes: 'Void the round',
      no: 'Keep it',
      press: { type: 'void-round' },
      grave: true,
    });
  }

  #endFinal(): void {
    if (this.pause.on.value) return;
    this.#dialogs.open(ConfirmDialog, {
      title: 'End the final?',
      detail: 'The result is kept for the podium. After this, the last hand cannot be undone.',
      yes: 'Keep this result',
      no: 'Not yet',
      press: { type: 'end-final' },
      done: () => useScreen().go('Prizes'),
      grave: true,
    });
  }

  #askForLess(
    number: number,
    verb: string,
    most: number,
    pressFor: (amount: number) => Press,
  ): void {
    if (this.pause.on.value) return;
    this.#dialogs.open(AmountDialog, {
      title: `${verb} for less`,
      detail: `${this.#at(number).box?.guest?.name}, at box ${number}, may put down 1 to ${figure(most)}.`,
      verb,
      shortcuts: [
        { label: 'Half of the most', amount: Math.ceil(most / 2) },
        { label: 'The most', amount: most },
      ],
      pressFor,
    });
  }

  #at(number: number): { box?: BoxView; controls?: BoxControls } {
    const { felt, controls } = this.#session();
    return { box: felt.boxes[number - 1], controls: controls.boxes[number - 1] };
  }
}

const KEY: InjectionKey<TableActions> = Symbol('table actions');

export const provideActions = (actions: TableActions): void => provide(KEY, actions);

export function useActions(): TableActions {
  const actions = inject(KEY);
  if (!actions) throw new Error('Only a part of the table screen has its actions');
  return actions;
}
