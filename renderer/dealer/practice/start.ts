import { useClient } from '../client.ts';
import { useScreen } from '../stores/screen.ts';

export const startPractice = (game: 'blackjack' | 'roulette'): void =>
  useScreen().leave(() => void useClient().send({ type: 'start-practice', game }));
