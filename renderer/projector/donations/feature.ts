import { defineAsyncComponent, h, type VNode } from 'vue';
import type { SceneView } from '../../../electron/contract/projector-view.ts';
import { money } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import { view } from '../client.ts';
import type { Feature } from '../feature.ts';
import { TABLE_SCENES } from '../table-scenes.ts';
import { GiftQueue } from './gift-queue.ts';
import { goalJustPassed } from './goal.ts';
import { momentOnShow } from './moment.ts';
import { pledgesIn } from './words.ts';

const RaisedScene = defineAsyncComponent(() => import('./RaisedScene.vue'));
const GoalPassed = defineAsyncComponent(() => import('./GoalPassed.vue'));
const GiftGiven = defineAsyncComponent(() => import('./GiftGiven.vue'));
const RunningTotal = defineAsyncComponent(() => import('./RunningTotal.vue'));

const gifts = new GiftQueue(() => view.value);

function runningTotalOn(...scenes: SceneView['scene'][]): VNode | null {
  const now = view.value;
  if (!now?.raised?.runningTotal || !scenes.includes(now.scene)) return null;
  return h(RunningTotal, { raised: now.raised, inCorner: !TABLE_SCENES.includes(now.scene) });
}

export const donations: Feature = {
  scene(switchedTo) {
    const now = view.value;
    if (now?.scene !== 'raised' || !now.raised) return null;
    return h(RaisedScene, { view: now, raised: now.raised, switchedTo });
  },
  badge: () => runningTotalOn('leaderboard', 'break'),
  besideShoe: () => runningTotalOn(...TABLE_SCENES),
  interruption() {
    const now = view.value;
    if (!now?.raised || !(goalJustPassed.value || gifts.isDue)) return null;
    // The room is first given time to see the round's results, or the total climb.
    const hasResults = now.scene === 'table' && now.felt.phase === 'results';
    const hasWinners =
      (now.scene === 'room-round' && now.round.phase === 'results') ||
      (now.scene === 'roulette' && now.spin.phase === 'results');
    const afterMs = hasWinners ? 6000 : hasResults ? 2500 : 0;
    const { raised } = now;
    // A gift comes before the goal that it passes, but does not cut that celebration short.
    if (gifts.isDue && momentOnShow.value !== 'goal')
      return h(GiftGiven, { raised, gifts, afterMs });
    return h(GoalPassed, { raised, afterMs: now.scene === 'raised' ? 2000 : afterMs });
  },
  thanks() {
    const raised = view.value?.raised;
    if (!raised) return null;
    return {
      label: m.projector_raised(),
      heading: m.projector_raised_thanks({ amount: money(raised.total, raised.currency) }),
      detail: m.projector_raised_in_all({ cause: isolateName(raised.title), ...pledgesIn(raised) }),
    };
  },
};
