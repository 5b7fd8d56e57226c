// What each player's points must be. It is told of the taps that were accepted and what the felt showed,
// and imports nothing of the app's. What outlasts a restart goes in the laptop's model, and travels with it.

/** Insurance that is undone and answered in another order makes another round of it, with its votes taken afresh. */
function followInsurance(table, type, { phase, boxes }) {
  const asked = boxes.flatMap(({ number, toAct }) =>
    phase === 'insurance' && toAct ? number : [],
  );
  const isGoingBack = type === 'undo' || type === 'void-round';
  const earlier = [...(table.answered ?? []), ...((!isGoingBack && table.asked) || [])];
  table.answered = type === 'deal' ? [] : earlier.filter((box) => !asked.includes(box));
  table.asked = asked;
}

const ofKind = (events, kind) => [...events.values()].filter((event) => event.kind === kind);

/** A final's hand counts once, as any round does: its latest finish that was not taken back, or else the lowest id. */
function handsOfFinals(events) {
  const takenBack = new Set(ofKind(events, 'final-take-back').flatMap(({ of }) => of));
  const finishes = ofKind(events, 'final').filter(({ id }) => !takenBack.has(id));
  return [...Map.groupBy(finishes, ({ result }) => result.round).values()].map((ofOneHand) => {
    const latest = ofOneHand.filter(({ id }) => !ofOneHand.some(({ saw }) => saw.has(id)));
    return latest.sort((a, b) => (a.id < b.id ? -1 : 1))[0].result;
  });
}

export class CrowdModel {
  /** By the id of the command that finished the round. */
  #results = new Map();
  #events = 0;
  #next = new Map();
  #now = new Map();
  #ballot = new Map();
  /** Of the moves last on offer, which change with the guest's chips. */
  best;

  /** What had yet to be stored is lost. */
  restart({ events, table }) {
    [this.#next, this.#ballot] = [new Map(), new Map()];
    this.#now = new Map(table.cardsOut ? events.get(`backs ${table.dealt}`)?.backs : []);
  }

  back(player, box) {
    this.#next.set(player, box);
  }

  vote(player, move) {
    this.#ballot.set(player, move);
  }

  applied({ events, table }, { id, type }, { felt, roomRound }, isRedeal) {
    const { phase, dealer, boxes, final, wanted } = felt;
    const hands = boxes.map(({ hands, insurance }) => [hands, insurance]);
    followInsurance(table, type, felt);
    const answered = phase === 'insurance' || phase === 'betting' ? [] : table.answered;
    const step = JSON.stringify([phase, dealer, hands, wanted, answered]);
    const { dealt: round, path = [] } = table;
    if (step !== path.at(-1)) {
      const right = [...this.#ballot].flatMap(([player, move]) =>
        move === this.best ? player : [],
      );
      const key = `votes ${this.#events++}`;
      if (right.length > 0) events.set(key, { kind: 'votes', round, path: path.join(), right });
      this.#ballot = new Map();
    }
    if (type === 'deal') {
      if (!isRedeal) [this.#now, this.#next] = [this.#next, new Map()];
      events.set(`backs ${id}`, { kind: 'backs', backs: [...this.#now] });
      Object.assign(table, { dealt: id, path: [] });
    }
    const steps = table.path ?? [];
    table.path = [...steps.slice(0, steps.includes(step) ? steps.indexOf(step) : Infinity), step];

    const result = { round: table.dealt, path: table.path.join(), boxes: !roomRound && boxes };
    if (phase === 'results') this.#results.set(id, result);
    // The laptop's model leaves out a final's rounds, which move no guest's chips.
    const isTakenBack =
      phase !== 'betting' ||
      type === 'void-round' ||
      (type === 'undo' && !path.at(-1).includes('betting'));
    if (type === 'deal') table.paidHand = null;
    if (final && phase === 'results' && !table.paidHand) {
      const saw = new Set(ofKind(events, 'final').map((hand) => hand.id));
      events.set(`final ${id}`, { kind: 'final', id, result, saw });
      table.paidHand = result;
    } else if (final && phase !== 'results' && isTakenBack && table.paidHand) {
      const { round, path } = table.paidHand;
      const of = ofKind(events, 'final')
        .filter((hand) => hand.result.round === round && hand.result.path === path)
        .map((hand) => hand.id);
      events.set(`final ${id}`, { kind: 'final-take-back', of });
      table.paidHand = null;
    }
  }

  pointsOf(model, player) {
    const person = model.personOf(player);
    const finals = handsOfFinals(model.events);
    const votes = ofKind(model.events, 'votes');
    let points = 0;
    for (const result of [...model.finishes.map(({ id }) => this.#results.get(id)), ...finals]) {
      if (!result) continue;
      // Two guests who proved to be one have one back between them, and one vote.
      const { backs = [] } = model.events.get(`backs ${result.round}`) ?? {};
      const [, box] = backs.find(([backer]) => person.has(backer)) ?? [];
      const { net = null, hands } = result.boxes[box - 1] ?? {};
      if (net !== null && net >= 0)
        points += net === 0 ? 5 : hands.some(({ blackjack }) => blackjack) ? 15 : 10;
      const scored = votes
        .filter(({ round, path }) => round === result.round && result.path.startsWith(path))
        .flatMap(({ path, right }) => (right.some((it) => person.has(it)) ? path : []));
      points += 2 * new Set(scored).size;
    }
    return points;
  }
}
