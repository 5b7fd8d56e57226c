import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import type { RouletteView } from '../../../electron/contract/roulette/views.ts';
import { soundOfBets } from '../sound/bets.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';

const RESULTS_MS = 8000;

/** Phones bet on while a result is up, so once it has had its time the room is shown their chips. */
export function usePhaseOnShow(spin: () => RouletteView): ComputedRef<RouletteView['phase']> {
  const haveResultsHadTime = shallowRef(false);
  watch(
    [() => spin().phase, () => spin().number],
    ([phase], _, onCleanup) => {
      haveResultsHadTime.value = false;
      if (phase !== 'results') return;
      const timer = setTimeout(() => (haveResultsHadTime.value = true), RESULTS_MS);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return computed(() =>
    haveResultsHadTime.value && spin().next.players > 0 ? 'betting' : spin().phase,
  );
}

export function useSpinSounds(scene: () => SceneOf<'roulette'>): void {
  const playBet = soundOfBets();
  watch(
    () => scene().spin,
    (now, before) => {
      // A correction is a plain cut: nothing in it is an event of the game.
      if (scene().events.includes('undone')) return;
      if (now.results && !before.results) loudspeaker.play(now.results.won > 0 ? 'win' : 'taken');
      else if (now.next.staked > before.next.staked) playBet();
    },
    { flush: 'post' },
  );
}
