// What the rules pay a stake behind a box, and a guest in a room round. It shares no code with the engine.
import { best, isSoft, legalMoves, netFor } from '../games/blackjack/rule-book.ts';

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** With real cards a peek can miss a blackjack. The round settles as if it had been seen, so only opening bets are lost. */
const netAfterPeek = (rules, box, dealer) =>
  netFor(rules.holeCard === 'peek' ? { ...rules, originalBetsOnly: true } : rules, box, dealer) + 0;

/** The stake on each of a box's hands. A raise is a split or a double, with those who could follow it. */
export function stakesBehind({ guest, amount }, raises) {
  const stakes = [amount];
  for (const { hand, extra, bet, followers } of raises) {
    const follows = stakes[hand] > 0 && followers.includes(guest);
    if (!extra) stakes.splice(hand + 1, 0, follows ? amount : 0);
    else if (follows) stakes[hand] += Math.floor((amount * extra) / bet);
  }
  return stakes;
}

export function netBehind(rules, stake, raises, { hands }, dealer) {
  const stakes = stakesBehind(stake, raises);
  const box = {
    bet: stake.amount,
    insured: 0,
    blackjack: hands.length === 1 && hands[0].cards.length === 2 && best(hands[0].cards) === 21,
    evenMoney: hands[0].closedBy === 'even-money',
    hands: hands.map(({ cards, closedBy }, at) => ({
      cards,
      stake: stakes[at],
      surrendered: closedBy === 'surrender',
    })),
  };
  return netAfterPeek(rules, box, dealer);
}

/**
 * One guest's box, as far as the run goes. `answers` are by the number of cards that were out, and any
 * other decision was left to silence. `open` is the moves on offer at the run's last card.
 */
export function playRun(rules, { amount: bet, answers }, run) {
  const { answer: cover, cost: insured = 0 } = answers.insurance ?? {};
  const hands = [{ cards: run.slice(0, 1), stake: bet }];
  const blackjack = run.length > 1 && best(run.slice(0, 2)) === 21;
  const box = { bet, hands, insured, blackjack, evenMoney: cover === 'even-money', open: [] };
  const once = { ...rules, maxHands: Math.min(2, rules.maxHands) };
  let out = 1;
  const draws = (hand) => (out < run.length ? hand.cards.push(run[out++]) : !(box.isOwed = true));
  for (let at = 0; at < hands.length; at++) {
    const hand = hands[at];
    for (;;) {
      if (hand.cards.length < 2 && !draws(hand)) return box;
      const legal = legalMoves(once, box, hand);
      if (legal.length === 0) break;
      if (out === run.length && !answers[out]) box.open = legal;
      const isLow = best(hand.cards) <= (isSoft(hand.cards) ? 17 : 11);
      const silence = { answer: isLow && legal.includes('hit') ? 'hit' : 'stand' };
      const { answer, cost } = answers[out] ?? silence;
      if (answer === 'split') hands.splice(at + 1, 0, { cards: [hand.cards.pop()], stake: bet });
      if (answer === 'double') hand.stake += cost;
      if (answer === 'surrender') hand.surrendered = true;
      if ((answer === 'hit' || answer === 'double') && !draws(hand)) return box;
      if (answer !== 'hit' && answer !== 'split') break;
    }
  }
  return box;
}

export const netOfRun = (rules, player, run, dealer) =>
  netAfterPeek(rules, playRun(rules, player, run), dealer);
