import { inject, type InjectionKey } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import type { Cure } from '../../../electron/contract/running-order/views.ts';
import type { Screen } from '../../../electron/contract/screens.ts';
import { useClient } from '../client.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';

/** A check that has failed names its cure, and the cure's button takes the host to it. */
interface CureButton {
  readonly words: string;
  press(evening: EveningView): unknown;
}

export type CureButtons = Readonly<Record<Cure, CureButton>>;

export const CURES_KEY: InjectionKey<CureButtons> = Symbol('cures');

export const cureOnScreen = (words: string, screen: Screen, page?: string): CureButton => ({
  words,
  press: () => useScreen().go(screen, page),
});

export function useCures(): { wordsFor(cure: Cure): string; press(cure: Cure): void } {
  const [cures, client, dialogs] = [inject(CURES_KEY), useClient(), useDialogs()];
  if (!cures) throw new Error('Only a part of the dealer’s window has the cures');
  return {
    wordsFor: (cure) => cures[cure].words,
    press(cure) {
      if (!client.evening) return;
      dialogs.close();
      cures[cure].press(client.evening);
    },
  };
}
