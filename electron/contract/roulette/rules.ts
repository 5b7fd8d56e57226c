// The pages light a bet's numbers and say what it would pay before it is sent, so they share the game's own rules.
export * from '../../games/roulette/limits.ts';
export * from '../../games/roulette/payout.ts';
export * from '../../games/roulette/places.ts';
export * from '../../games/roulette/wheel.ts';
