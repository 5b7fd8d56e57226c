import { shallowRef, watch } from 'vue';
import type { Gifts } from '../../../electron/contract/donations/views.ts';
import type { ProjectorView } from '../../../electron/contract/projector-view.ts';

/** The room has its scene back for this long between two moments. */
const REST_MS = 10_000;

/** The gifts that the room has yet to see. However many come, they wait as one sum. */
export class GiftQueue {
  readonly waiting = shallowRef<Gifts | null>(null);
  /** These stay as they are for the whole of their moment. */
  readonly onShow = shallowRef<Gifts | null>(null);
  readonly #isResting = shallowRef(false);

  constructor(view: () => Pick<ProjectorView, 'gifts' | 'raised'> | undefined) {
    watch(view, (now, before) => {
      // A page that has just loaded, or a total that is counted in a new way, has no new gift.
      if (
        !now?.gifts ||
        !before?.gifts ||
        now.raised?.countsPledges !== before.raised?.countsPledges
      )
        return this.#clear();
      const count = now.gifts.count - before.gifts.count;
      const amount = now.gifts.amount - before.gifts.amount;
      // There is no telling which gift was taken back, and a wrong one must not be celebrated.
      if (count < 0 || amount < 0) return this.#clear();
      const sofar = this.waiting.value ?? { count: 0, amount: 0 };
      if (count > 0)
        this.waiting.value = { count: sofar.count + count, amount: sofar.amount + amount };
    });
  }

  get isDue(): boolean {
    return this.onShow.value !== null || (this.waiting.value !== null && !this.#isResting.value);
  }

  begin(): void {
    [this.onShow.value, this.waiting.value] = [this.waiting.value, null];
  }

  finish(): void {
    this.onShow.value = null;
    this.#isResting.value = true;
    setTimeout(() => (this.#isResting.value = false), REST_MS);
  }

  #clear(): void {
    this.waiting.value = this.onShow.value = null;
  }
}
