// What the dealer has in hand at roulette: a box, a chip, a place, and a real wheel's number. Buttons and keys both use it.
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import { POCKETS, type Place, type Pocket } from '../../../../electron/contract/roulette/rules.ts';
import type { RouletteControls } from '../../../../electron/contract/roulette/views.ts';
import type { Chip } from '../../../../electron/contract/show/chip-sets.ts';
import { useNotice } from '../../stores/notice.ts';
import type { TableActions } from '../actions.ts';
import { typedPlace } from './find-place.ts';

export interface Croupier {
  /** The box that the next chip is for; `null` while nobody is seated. */
  readonly box: ComputedRef<number | null>;
  readonly chip: ComputedRef<Chip | undefined>;
  /** Where the pointer or the arrows are. */
  readonly pointedAt: Ref<Place | null>;
  /** The bet that is being typed; `null` unless one is. */
  readonly typed: Ref<string | null>;
  /** The place that the next chip would land on. */
  readonly aim: ComputedRef<Place | null>;
  readonly wantsNumber: ComputedRef<boolean>;
  /** What has been keyed for a real wheel, and the same again if the wheel has that number. */
  readonly keyed: Ref<string>;
  readonly pocket: ComputedRef<Pocket | null>;
  pickBox(number: number): void;
  pickChip(place: number): void;
  press(place: Place): void;
  clearBox(): void;
  pressMain(): void;
}

export function useCroupier(roulette: () => RouletteControls, actions: TableActions): Croupier {
  const notice = useNotice();
  const chosenBox = ref<number | null>(null);
  const chosenChip = ref(0);
  const pointedAt = ref<Place | null>(null);
  const typed = ref<string | null>(null);
  const keyed = ref('');

  const wheel = computed(() => roulette().spin.rules.wheel);
  const isSpinning = computed(() => roulette().spin.phase === 'spinning');
  const wantsNumber = computed(() => isSpinning.value && roulette().spin.isRealWheel);
  const pocket = computed(() => (POCKETS[wheel.value].includes(keyed.value) ? keyed.value : null));
  const chip = computed(() => roulette().chips[chosenChip.value] ?? roulette().chips[0]);
  const seated = computed(() => roulette().boxes.flatMap((each, index) => (each ? index + 1 : [])));
  const box = computed(
    () => seated.value.find((number) => number === chosenBox.value) ?? seated.value[0] ?? null,
  );
  const aim = computed(() => {
    if (isSpinning.value) return null;
    return typed.value === null ? pointedAt.value : typedPlace(wheel.value, typed.value);
  });

  watch(isSpinning, () => ([pointedAt.value, typed.value, keyed.value] = [null, null, '']));
  // Whoever has just sat down is the next to bet.
  watch(seated, (now, before) => {
    chosenBox.value = now.find((number) => !before.includes(number)) ?? chosenBox.value;
  });

  function press(on: Place): void {
    typed.value = null;
    if (wantsNumber.value && POCKETS[wheel.value].includes(on)) keyed.value = on;
    if (isSpinning.value || !chip.value) return;
    if (box.value === null) notice.refuse('Seat a guest first.');
    else actions.sendNow({ type: 'place-chip', box: box.value, on, value: chip.value.value });
  }

  // The app's clock pays its own wheel once the room has seen the ball stop, so nothing here hurries it.
  function pressMain(): void {
    if (!isSpinning.value) actions.sendOnce({ type: 'deal' });
    else if (pocket.value !== null) actions.sendOnce({ type: 'pocket', pocket: pocket.value });
  }

  return {
    box,
    chip,
    pointedAt,
    typed,
    aim,
    wantsNumber,
    keyed,
    pocket,
    press,
    pressMain,
    pickBox(number) {
      if (seated.value.includes(number)) chosenBox.value = number;
      else actions.openBox(number);
    },
    pickChip: (place) => (chosenChip.value = place),
    clearBox() {
      if (box.value !== null) actions.sendNow({ type: 'set-bet', box: box.value, amount: 0 });
    },
  };
}
