// The table's buttons and keys both go through these actions, so they cannot differ.
import { inject, provide, type InjectionKey } from 'vue';
import { counted, figure } from '../../../electron/contract/figures.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import type { BoxControls, Move } from '../../../electron/contract/table/controls.ts';
import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import { findHandToPlay, type HandToPlay } from '../../ui/hand-in-play.ts';
import { useClient } from '../client.ts';
import AmountDialog from '../dialogs/AmountDialog.vue';
import { askToConfirm } from '../dialogs/confirm.ts';
import { useFeatures } from '../feature.ts';
import { askForChips } from '../guests/top-up.ts';
import { useSteps } from '../running-order/steps.ts';
import { useDialogs } from '../stores/dialogs.ts';
import BehindDialog from './BehindDialog.vue';
import { gameWithClock, otherGames } from './games.ts';
import GuestDialog from './GuestDialog.vue';
import type { Pause } from './pause.ts';
import QueueDialog from './QueueDialog.vue';
import SeatDialog from './SeatDialog.vue';
import type { TableEvening } from './table-evening.ts';

export class TableActions {
  readonly pause: Pause;
  readonly #evening: () => TableEvening;
  readonly #client = useClient();
  readonly #dialogs = useDialogs();
  readonly #features = useFeatures();
  #question: unknown = null;

  constructor(evening: () => TableEvening, pause: Pause) {
    this.#evening = evening;
    this.pause = pause;
  }

  send(action: Action): void {
    if (!this.pause.on.value) void this.#client.send(action);
  }

  /** A second tap of some actions would do harm although the turn stays, so a pause follows. */
  sendOnce(action: Action): void {
    if (this.pause.on.value) return;
    this.send(action);
    this.pause.start();
  }

  /** A chip's key is never the second half of anything, so it does not wait. */
  sendNow(action: Action): void {
    void this.#client.send(action);
  }

  pressMain(): void {
    const { felt, controls, roomRound } = this.#evening();
    const { phase, wanted, final } = felt;
    if (wanted?.kind === 'peek') this.send({ type: 'peek', blackjack: false });
    else if (roomRound)
      this.sendOnce({ type: phase === 'betting' || phase === 'results' ? 'deal' : 'hurry' });
    else if (final?.winners) void (this.pause.on.value || useSteps().endFinal());
    else if (controls.queue?.changes.length) this.sendOnce({ type: 'change-over' });
    else if (phase !== 'playing')
      this.send({ type: phase === 'insurance' ? 'close-insurance' : 'deal' });
  }

  /** `place` counts among the other games on offer, from 0. */
  changeGame(place: number): void {
    const game = otherGames(this.#evening())[place];
    if (game) this.sendOnce({ type: 'change-game', game });
  }

  /** The clock is most often held just as a step begins, so this does not wait for the pause. */
  toggleHold(): void {
    const game = gameWithClock(this.#evening());
    if (game) this.sendNow({ type: 'hold', on: !game.isHeld });
  }

  toggleDealingItself(): void {
    const game = gameWithClock(this.#evening());
    if (game) this.sendNow({ type: 'deal-itself', on: !game.dealsItself });
  }

  /** The dialog that `open` opens is about the present decision, so `closeQuestion` closes it. */
  ask(open: () => void): void {
    open();
    this.#question = this.#dialogs.current;
  }

  closeQuestion(): void {
    if (this.#dialogs.current === this.#question) this.#dialogs.close();
  }

  /** The box matters only in a room round, where every box decides at once. */
  play(move: Move, box: number | null = null): void {
    const turn = this.#findTurn(box);
    if (!turn || this.pause.on.value) return;
    const { confirmHit, confirmStand } = this.#boxAt(turn.box.number).controls?.moves ?? {};
    const { total } = turn.hand;
    const name = turn.box.guest?.name;
    const action = { type: move, ...this.#whose(turn) };
    const question = { no: 'Go back', action, grave: false };
    if (move === 'hit' && confirmHit)
      this.ask(() =>
        askToConfirm({
          ...question,
          title: `Hit on hard ${total}?`,
          detail: `Most cards would bust this hand. Check that ${name} wants one.`,
          yes: 'Yes, a card',
        }),
      );
    else if (move === 'stand' && confirmStand)
      this.ask(() =>
        askToConfirm({
          ...question,
          title: `Stand on ${total}?`,
          detail: `No card can bust this hand. Check that ${name} wants none.`,
          yes: 'Yes, stand',
        }),
      );
    else this.send(action);
  }

  openBox(number: number): void {
    const { guest } = this.#boxAt(number).box ?? {};
    const evening = this.#evening();
    // Finalists keep their boxes, and their chips are not the cashier's to add to.
    if (evening.felt.final) return;
    if (guest) this.#dialogs.open(GuestDialog, { box: number, guest, evening });
    else this.#dialogs.open(SeatDialog, { box: number });
  }

  topUp(number: number): void {
    const { guest } = this.#boxAt(number).box ?? {};
    if (guest && !this.#evening().felt.final) askForChips(guest, this.#evening(), this.#features);
  }

  /** The dialog opens on the first box that can be backed, unless it is given one. */
  openBetBehind(
    number = this.#evening().controls.boxes.findIndex(({ bet }) => bet?.behind) + 1,
  ): void {
    if (this.#boxAt(number).controls?.bet?.behind)
      this.#dialogs.open(BehindDialog, { firstBox: number });
  }

  openQueue(): void {
    if (this.#evening().controls.queue) this.#dialogs.open(QueueDialog, {});
  }

  askForBet(number: number): void {
    const { box, controls } = this.#boxAt(number);
    if (!box?.guest || !controls?.bet) return;
    const { minBet, maxBet } = this.#evening().settings;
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
      actionFor: (amount) => ({ type: 'set-bet', box: number, amount }),
    });
  }

  insureForLess(number: number): void {
    const { controls } = this.#boxAt(number);
    if (!controls?.insurance || controls.insurance.barred) return;
    this.#askForLess(number, 'Insure', controls.insurance.most, (amount) => ({
      type: 'insure',
      box: number,
      amount,
    }));
  }

  doubleForLess(box: number | null = null): void {
    const turn = this.#findTurn(box);
    if (!turn) return;
    const { number } = turn.box;
    const moves = this.#boxAt(number).controls?.moves;
    if (!moves || moves.barred.double) return;
    this.#askForLess(number, 'Double', moves.mostDouble, (amount) => ({
      type: 'double',
      amount,
      ...this.#whose(turn),
    }));
  }

  voidRound(): void {
    const { controls, felt, roulette } = this.#evening();
    if (!controls.mayVoid) return;
    const noun = roulette ? 'spin' : 'round';
    askToConfirm({
      title: `Void ${noun} ${felt.round}?`,
      detail: `Every stake goes back to its guest, and anything paid in this ${noun} is taken back.`,
      yes: `Void the ${noun}`,
      no: 'Keep it',
      action: { type: 'void-round' },
    });
  }

  #askForLess(
    number: number,
    verb: string,
    most: number,
    actionFor: (amount: number) => Action,
  ): void {
    if (this.pause.on.value) return;
    this.ask(() =>
      this.#dialogs.open(AmountDialog, {
        title: `${verb} for less`,
        detail: `${this.#boxAt(number).box?.guest?.name}, at box ${number}, may put down 1 to ${figure(most)}.`,
        verb,
        shortcuts: [
          { label: 'Half of the most', amount: Math.ceil(most / 2) },
          { label: 'The most', amount: most },
        ],
        actionFor,
      }),
    );
  }

  #findTurn(box: number | null): HandToPlay | null {
    const { felt, roomRound } = this.#evening();
    const boxes = felt.boxes.filter(({ number }) => !roomRound || number === box);
    return findHandToPlay({ ...felt, boxes });
  }

  #whose({ box }: HandToPlay): { box?: number } {
    return this.#evening().roomRound ? { box: box.number } : {};
  }

  #boxAt(number: number): { box?: BoxView; controls?: BoxControls } {
    const { felt, controls } = this.#evening();
    return { box: felt.boxes[number - 1], controls: controls.boxes[number - 1] };
  }
}

const KEY: InjectionKey<TableActions> = Symbol('table actions');

export const provideTableActions = (actions: TableActions): void => provide(KEY, actions);

export function useTableActions(): TableActions {
  const actions = inject(KEY);
  if (!actions) throw new Error('Only a part of the table screen has its actions');
  return actions;
}
