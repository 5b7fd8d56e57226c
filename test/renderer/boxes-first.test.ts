import { expect, onTestFinished, test, vi } from 'vitest';
import { effectScope, nextTick, shallowRef } from 'vue';
import { useBoxesFirst } from '../../renderer/ui/boxes-first.ts';

async function aroundAfter(before, ...later) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const view = shallowRef({ phase: before });
  const shown = effectScope().run(() =>
    useBoxesFirst(
      () => view.value,
      () => view.value.phase,
    ),
  );
  for (const phase of later) {
    view.value = { phase };
    await nextTick();
  }
  const atOnce = shown.around.value.phase;
  vi.runAllTimers();
  return [atOnce, shown.around.value.phase];
}

test.each([
  [['results', 'betting'], 'results'],
  [['results', 'playing'], 'results'],
  [['betting', 'playing'], 'betting'],
  [['results', 'betting', 'playing'], 'results'],
  [['playing', 'results'], 'results'],
  [['insurance', 'playing'], 'playing'],
])(
  'through %j, what lies around the boxes shows %s, and then the latest',
  async (phases, first) => {
    expect(await aroundAfter(...phases)).toEqual([first, phases.at(-1)]);
  },
);
