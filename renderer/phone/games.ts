// A phone fetches a game's screens only when the table plays it.
import { computed, shallowReactive, watch, type Component } from 'vue';
import type { RoomView } from '../../electron/contract/crowd/phone-views.ts';
import { room } from './connection.ts';
import type { Chapter } from './rules/topics.ts';

interface GameScreens {
  readonly Play: Component;
  readonly writeChapters: (room: RoomView) => Chapter[];
}

const GAMES = {
  blackjack: (): Promise<GameScreens> => import('./play/blackjack.ts'),
  roulette: (): Promise<GameScreens> => import('./roulette/roulette.ts'),
};

const fetched = shallowReactive<Partial<Record<keyof typeof GAMES, GameScreens>>>({});
const game = computed(() => room.value && (room.value.table?.roulette ? 'roulette' : 'blackjack'));

/** There are none until they have arrived. */
export const gameScreens = computed(() => game.value && fetched[game.value]);

watch(
  game,
  async (name) => {
    if (name) fetched[name] ??= await GAMES[name]();
  },
  { immediate: true },
);
