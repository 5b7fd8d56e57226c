import { watch, type Ref } from 'vue';
import type { Beat, FeltView } from '../../../electron/contract/table/felt-view.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import type { Sound } from '../sound/sounds.ts';
import { changesBetween, type FeltChange } from './felt-changes.ts';

const SOUND_OF: Record<FeltChange['kind'], Sound> = {
  'guest-card': 'card',
  'dealer-card': 'card',
  'hole-card-turned': 'turn',
  split: 'turn',
  bet: 'bet',
  paid: 'win',
  taken: 'taken',
};

/** Sounds come from the picture alone, so that the room never hears a result before it sees one. */
export function soundsBetween(before: FeltView, now: FeltView, beat: Beat | null): Set<Sound> {
  const sounds = new Set(changesBetween(before, now).map(({ kind }) => SOUND_OF[kind]));
  if (sounds.has('win')) sounds.delete('taken');
  const cheer = beat
    ? sounds.has('card') && beat.kind === 'blackjack'
    : sounds.has('win') && now.dealer.bust;
  return cheer ? sounds.add('fanfare') : sounds;
}

export function useTableSounds(felt: Ref<FeltView>, beat: Ref<Beat | null>): void {
  watch(felt, (now, before) => {
    for (const sound of soundsBetween(before, now, beat.value)) loudspeaker.play(sound);
  });
  watch(
    () => beat.value?.kind === 'shuffle',
    (shuffling) => shuffling && loudspeaker.play('shuffle'),
    { immediate: true },
  );
}
