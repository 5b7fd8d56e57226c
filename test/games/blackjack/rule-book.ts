// A second, deliberately plain telling of docs/host/rules.md, sharing no code with the engine.
// It plays a round straight through, choosing at random, and writes down what it did.
const worth = (card) => ('TJQK'.includes(card[0]) ? 10 : card[0] === 'A' ? 1 : Number(card[0]));
const hard = (cards) => cards.reduce((sum, card) => sum + worth(card), 0);
export const isSoft = (cards) => cards.some((card) => card[0] === 'A') && hard(cards) <= 11;
export const best = (cards) => hard(cards) + (isSoft(cards) ? 10 : 0);

export function legalMoves(rules, box, hand) {
  const { cards } = hand;
  const wasSplit = box.hands.length > 1;
  const splitAce = wasSplit && cards[0][0] === 'A';
  const two = cards.length === 2;
  const maySplit =
    two &&
    worth(cards[0]) === worth(cards[1]) &&
    !rules.noSplit.includes(worth(cards[0])) &&
    box.hands.length < rules.maxHands &&
    (!splitAce || rules.resplitAces);
  if (best(cards) >= 21) return [];
  if (splitAce && !rules.hitSplitAces) return maySplit ? ['split', 'stand'] : [];
  const totals = { '9-11': [9, 10, 11], '10-11': [10, 11] }[rules.doubleOn];
  const mayDouble =
    two &&
    (!wasSplit || rules.doubleAfterSplit) &&
    (!totals || (!isSoft(cards) && totals.includes(hard(cards))));
  const maySurrender = rules.surrender && two && !wasSplit;
  return [
    'hit',
    'stand',
    mayDouble && 'double',
    maySplit && 'split',
    maySurrender && 'surrender',
  ].filter(Boolean);
}

function playBox(rules, box, draw, dice, decisions) {
  for (let at = 0; at < box.hands.length; at++) {
    const hand = box.hands[at];
    for (;;) {
      if (hand.cards.length === 1) hand.cards.push(draw());
      const legal = legalMoves(rules, box, hand);
      if (legal.length === 0) break;
      const move = legal.includes('split') && dice(3) ? 'split' : legal[dice(legal.length)];
      const extra = move === 'double' && dice(2) ? 1 + dice(box.bet) : null;
      decisions.push({ said: extra ? `double ${extra}` : move, legal });
      if (move === 'split')
        box.hands.splice(at + 1, 0, { cards: [hand.cards.pop()], stake: box.bet });
      if (move === 'hit' || move === 'double') hand.cards.push(draw());
      if (move === 'double') hand.stake += extra ?? box.bet;
      if (move === 'surrender') hand.surrendered = true;
      if (move !== 'hit' && move !== 'split') break;
    }
  }
}

export function netFor(rules, box, dealer) {
  const dealerBlackjack = dealer.length === 2 && best(dealer) === 21;
  const insurance = dealerBlackjack ? 2 * box.insured : -box.insured;
  if (box.evenMoney) return box.bet;
  if (box.blackjack) {
    const [wins, per] = rules.blackjackPays.split(':').map(Number);
    return insurance + (dealerBlackjack ? 0 : Math.ceil((box.bet * wins) / per));
  }
  if (dealerBlackjack && rules.originalBetsOnly) return insurance - box.bet;
  return box.hands.reduce((net, { cards, stake, surrendered }) => {
    if (surrendered) return net - Math.floor(stake / 2);
    if (best(cards) > 21 || dealerBlackjack) return net - stake;
    return net + stake * (best(dealer) > 21 ? 1 : Math.sign(best(cards) - best(dealer)));
  }, insurance);
}

export function playByTheBook(rules, bets, ranks, dice) {
  const dealt = [];
  const draw = () => dealt[dealt.push(ranks[dice(ranks.length)] + 'SHDC'[dice(4)]) - 1];
  const boxes = Object.entries(bets).map(([number, bet]) => {
    return { number, bet, insured: 0, hands: [{ cards: [draw()], stake: bet }] };
  });
  const dealer = [draw()];
  for (const box of boxes) {
    box.hands[0].cards.push(draw());
    box.blackjack = best(box.hands[0].cards) === 21;
  }
  if (rules.holeCard === 'peek') dealer.push(draw());

  const insurance = {};
  for (const box of worth(dealer[0]) === 1 ? boxes : []) {
    if (box.blackjack && rules.evenMoney && dice(2))
      box.evenMoney = insurance[box.number] = 'even-money';
    else if (box.bet > 1 && dice(2)) box.insured = insurance[box.number] = 1 + dice(box.bet >> 1);
  }

  const decisions = [];
  if (best(dealer) !== 21) for (const box of boxes) playBox(rules, box, draw, dice, decisions);

  const live = boxes.some(
    (box) =>
      !box.blackjack && box.hands.some((hand) => !hand.surrendered && best(hand.cards) <= 21),
  );
  const waiting = boxes.some(
    (box) =>
      (box.blackjack && !box.evenMoney) ||
      box.insured > 0 ||
      (rules.originalBetsOnly && (box.hands.length > 1 || box.hands[0].stake > box.bet)),
  );
  if (dealer.length === 1 && (live || (waiting && [1, 10].includes(worth(dealer[0]))))) {
    dealer.push(draw());
  }
  while (
    live &&
    (best(dealer) < 17 || (best(dealer) === 17 && isSoft(dealer) && rules.dealerHitsSoft17))
  ) {
    dealer.push(draw());
  }

  const net = Object.fromEntries(boxes.map((box) => [box.number, netFor(rules, box, dealer) + 0]));
  return { dealt, insurance, decisions, net };
}
