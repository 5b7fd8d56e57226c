import { expect, onTestFinished, test, vi } from 'vitest';
import { effectScope, nextTick, shallowRef } from 'vue';
import { useDrawingOrder } from '../../renderer/projector/table/drawing-order.ts';

const box = (cards, toAct = false) => ({ bet: 25, toAct, hands: [{ cards }] });
const [FIRST, SECOND] = [box(['5H', '6D'], true), box(['9S', '9C'])];

test.each([
  ['a card', [box(['5H', '6D', 'TC'], true), SECOND], { boxes: true, around: false }],
  ['a stand', [box(['5H', '6D']), box(['9S', '9C'], true)], { boxes: false, around: true }],
  ['anything else', [{ ...FIRST, bet: 50 }, SECOND], { boxes: true, around: true }],
])(
  'after %s, the first frame has what was pressed, and the rest follows',
  async (_, boxes, first) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const picture = shallowRef({ felt: { boxes: [FIRST, SECOND] }, beat: null });
    const order = effectScope().run(() => useDrawingOrder(() => picture.value));
    const upToDate = () => ({
      boxes: order.boxes.value === boxes,
      around: order.around.value === picture.value,
    });

    picture.value = { felt: { boxes }, beat: null };
    await nextTick();
    expect(upToDate()).toEqual(first);
    expect(order.isBehind()).toBe(!first.boxes || !first.around);
    await vi.runAllTimersAsync();
    expect(upToDate()).toEqual({ boxes: true, around: true });
    expect(order.isBehind()).toBe(false);
  },
);
