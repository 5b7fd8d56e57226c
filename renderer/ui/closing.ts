import { computed, ref, watch, type ComputedRef } from 'vue';
import type { Closing } from '../../electron/contract/prizes/views.ts';
import { reuseUnchanged } from './views.ts';
import { m } from './messages.ts';

/** The end of a countdown keeps the screen for this many seconds. */
const SECONDS_AFTER_ZERO = 4;

export interface Call {
  readonly words: string;
  /** A countdown's seconds go below zero once it has run out. */
  readonly seconds: number | null;
  /** The clock reads like "4:59", and is there only while a countdown runs. */
  readonly clock: string | null;
  /** The table is closed once the time is up, or the last hand has been played. */
  readonly closed: boolean;
}

export const clockWords = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function callFor({ endsAt, handsLeft, ofSpins }: Closing, now: number): Call | null {
  if (handsLeft !== null) {
    const calls = ofSpins
      ? [m.common_last_spin, m.common_last_two_spins, m.common_last_three_spins]
      : [m.common_last_hand, m.common_last_two_hands, m.common_last_three_hands];
    const words = [m.common_table_closed, ...calls][handsLeft]?.() ?? '';
    return { words, seconds: null, clock: null, closed: handsLeft === 0 };
  }
  if (endsAt === null) return null;
  const seconds = Math.max(-SECONDS_AFTER_ZERO, Math.ceil((endsAt - now) / 1000));
  if (seconds <= 0) return { words: m.common_time_is_up(), seconds, clock: null, closed: true };
  const clock = clockWords(seconds);
  return { words: m.common_closing_in({ time: clock }), seconds, clock, closed: false };
}

/** A countdown takes the screen for its last ten seconds, and a few after them. */
export const isEnding = (call: Call | null): boolean =>
  typeof call?.seconds === 'number' && call.seconds <= 10 && call.seconds > -SECONDS_AFTER_ZERO;

/** The clock ticks only while there is a countdown. */
export function useClosingCall(closing: () => Closing | undefined): ComputedRef<Call | null> {
  const now = ref(Date.now());
  watch(
    () => closing()?.endsAt,
    (endsAt, _, onCleanup) => {
      if (!endsAt) return;
      now.value = Date.now();
      const offset = now.value - performance.now();
      // If the clock is set back, the count goes on until the main process has moved the end.
      const read = (): number => Math.max(Date.now(), offset + performance.now());
      const clock = setInterval(() => (now.value = read()), 250);
      onCleanup(() => clearInterval(clock));
    },
    { immediate: true },
  );
  return computed<Call | null>((before) => {
    const called = closing();
    return reuseUnchanged(before, called ? callFor(called, now.value) : null);
  });
}
