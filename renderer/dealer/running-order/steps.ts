// Next and every screen's own button take the evening's steps from here, so they cannot differ.
import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import {
  DRAW_MS,
  SUSPENSE_MS,
  type AwardKind,
  type Contest,
} from '../../../electron/contract/prizes/views.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import type { Stage } from '../../../electron/contract/running-order/stages.ts';
import type { Dependence, Step } from '../../../electron/contract/running-order/views.ts';
import type { Screen } from '../../../electron/contract/screens.ts';
import { useClient } from '../client.ts';
import { askToConfirm } from '../dialogs/confirm.ts';
import ExportDialog from '../files/ExportDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import { useScreen } from '../stores/screen.ts';
import TrialDialog from './TrialDialog.vue';
import WarningsDialog from './WarningsDialog.vue';

/** Every step waits at least this long, so that a double tap does not take two. */
const SHORTEST_STEP_MS = 700;

const SCREENS: Partial<Record<Stage, readonly [Screen, string?]>> = {
  doors: ['Door'],
  play: ['Table'],
  'last-hands': ['Table'],
  count: ['Cashier'],
  final: ['Prizes', 'final'],
};

export const useSteps = defineStore('steps', () => {
  const [client, dialogs, screen] = [useClient(), useDialogs(), useScreen()];
  /** No step is taken while the room is still watching the last one. */
  const waiting = ref(false);
  /** This prize's names are spinning, and the host learns the winner only when the room does. */
  const drawing = ref<string | null>(null);
  /** The line-up sets this while it is on screen, since the host may have changed the finalists. */
  const startLineUp = shallowRef<(() => void) | null>(null);
  /** A host who has gone ahead in spite of a warning is not asked again at every prize. */
  const acceptedWarnings = new Set<string>();
  watch(
    () => client.evening?.id,
    () => acceptedWarnings.clear(),
  );

  async function takeStep(action: Action, showMs = SHORTEST_STEP_MS): Promise<boolean> {
    if (waiting.value) return false;
    waiting.value = true;
    const reply = await client.submit(action);
    if (!reply.ok && reply.refusal.code !== 'stale') useNotice().refuse(reply.refusal.message);
    setTimeout(() => ([waiting.value, drawing.value] = [false, null]), reply.ok ? showMs : 0);
    return reply.ok;
  }

  /** `step` finishes "Before you…". `then` is told whether the host has just been warned. */
  async function warnBefore(
    about: Dependence,
    step: string,
    then: (wasWarned: boolean) => unknown,
  ): Promise<void> {
    const reply = await client.ask({ type: 'warnings', about });
    if (!reply.ok) return useNotice().refuse(reply.refusal.message);
    const warnings = reply.value;
    if (warnings.every(({ words }) => acceptedWarnings.has(words))) return void then(false);
    function goAhead(): void {
      for (const { words } of warnings) acceptedWarnings.add(words);
      dialogs.close();
      then(true);
    }
    dialogs.open(WarningsDialog, { step, warnings, goAhead });
  }

  async function goTo(stage: Stage, { stay = false } = {}): Promise<void> {
    async function go(): Promise<void> {
      const [to, page] = SCREENS[stage] ?? ['Running order'];
      if ((await takeStep({ type: 'go-to-stage', stage })) && !stay) screen.go(to, page);
    }
    const isOpening =
      stage === 'doors' || (stage === 'play' && client.evening?.order.stage === 'ready');
    const played =
      isOpening && client.evening?.isMain && (await client.ask({ type: 'has-been-played' }));
    if (played && played.ok && played.value)
      return dialogs.open(TrialDialog, { goOn: () => void go() });
    await (stage === 'goodnight' ? warnBefore('everything', 'say goodnight', go) : go());
  }

  const startFinal = (action: Action): Promise<void> =>
    warnBefore(
      'final',
      'start the final',
      async () => (await takeStep(action)) && screen.go('Running order'),
    );

  function endFinal(): void {
    askToConfirm({
      title: 'End the final?',
      detail: 'The result is kept for the podium. After this, the last hand cannot be undone.',
      yes: 'Keep this result',
      no: 'Not yet',
      action: { type: 'end-final' },
      done: () => screen.go('Running order'),
    });
  }

  const openPodium = (of: Contest): Promise<void> =>
    warnBefore(
      of === 'guests' && client.evening?.hasFinal ? 'rounds' : 'totals',
      'open the podium',
      () => takeStep({ type: 'open-podium', of }),
    );

  const reveal = (of: Contest, place: number): Promise<boolean> =>
    takeStep({ type: 'reveal-place', of, place }, SUSPENSE_MS);

  const award = (kind: AwardKind): Promise<void> =>
    warnBefore('rounds', 'give an award', () =>
      takeStep({ type: 'give-award', kind }, SUSPENSE_MS),
    );

  const draw = (prize: string, guest?: string): Promise<void> =>
    warnBefore('totals', 'draw the raffle', () => {
      if (!waiting.value) drawing.value = prize;
      return takeStep({ type: 'draw', prize, guest }, DRAW_MS);
    });

  function close(): Promise<void> {
    const { id: evening = '', settings, order } = client.evening ?? {};
    const action = { type: 'close-session' } as const;
    const offerExports = (): void => dialogs.open(ExportDialog, { evening, provisional: false });
    return warnBefore('everything', 'close the evening', async (wasWarned) => {
      if (order?.stage === 'goodnight' || wasWarned)
        return (await takeStep(action)) && order?.stage === 'goodnight' && offerExports();
      askToConfirm({
        title: `Close ${settings?.title}?`,
        detail:
          'Bets on the felt go back to their guests. Every chip is kept: you can export the totals or reopen the evening at any time.',
        yes: 'Close the evening',
        no: 'Keep playing',
        action,
      });
    });
  }

  function next(step: Step): unknown {
    switch (step.kind) {
      case 'stage':
        return goTo(step.stage);
      case 'start-final':
        return startLineUp.value ? startLineUp.value() : screen.go('Prizes', 'final');
      case 'introduce':
        return takeStep({ type: 'introduce', count: step.count });
      case 'to-the-table':
      case 'deal-final':
        return takeStep({ type: 'change-show', show: { scene: 'table' } }).then(
          (ok) => ok && screen.go('Table'),
        );
      case 'end-final':
        return endFinal();
      case 'open-podium':
        return openPodium(step.of);
      case 'reveal-place':
        return reveal(step.of, step.place);
      case 'give-award':
        return award(step.award);
      case 'draw':
        return draw(step.prize);
      case 'close':
        return close();
    }
  }

  return {
    waiting,
    drawing,
    startLineUp,
    warnBefore,
    goTo,
    startFinal,
    endFinal,
    openPodium,
    reveal,
    award,
    draw,
    close,
    next,
  };
});
