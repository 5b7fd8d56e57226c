import { watch } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { soundOfBets } from '../sound/bets.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import { cardsIn, slideFromShoe, turnOver } from '../table/card-flight.ts';
import { findRoundChanges, SOUND_OF, type RoundChange } from './round-changes.ts';

function moveCard(change: RoundChange, table: Element): void {
  const lastIn = (hand: string): Element | undefined => cardsIn(table.querySelector(hand)).at(-1);
  const roomsLast = (): Element | undefined => [...table.querySelectorAll('.run .card')].at(-1);

  if (change === 'room-card') slideFromShoe(roomsLast(), table);
  else if (change === 'next-card-turned') turnOver(roomsLast());
  else if (change === 'next-card-laid')
    slideFromShoe(table.querySelector('.run .next') ?? undefined, table);
  else if (change === 'dealer-card') slideFromShoe(lastIn('[aria-label=Dealer]'), table);
  else if (change === 'hole-card-turned') turnOver(lastIn('[aria-label=Dealer]'));
}

/** The cards move and sound as they do at the seven boxes. */
export function useRoundEffects(
  table: () => HTMLElement | null,
  scene: () => SceneOf<'room-round'>,
): void {
  const playBet = soundOfBets();

  watch(
    () => scene().round,
    (now, before) => {
      // A correction is a plain cut: nothing in it is an event of the game.
      if (scene().events.includes('undone')) return;
      const root = matchMedia('(prefers-reduced-motion)').matches ? null : table();
      for (const change of findRoundChanges(before, now)) {
        if (change === 'bet') playBet();
        else loudspeaker.play(SOUND_OF[change]);
        if (root) moveCard(change, root);
      }
    },
    { flush: 'post' },
  );
  watch(
    () => scene().events.includes('shuffled'),
    (isShuffled) => isShuffled && loudspeaker.play('shuffle'),
  );
}
