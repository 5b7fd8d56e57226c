// What the soak has simulated so far, and so which evening is next.

export class SoakTally {
  /** `shares` says, for each kind of evening, how many commands it takes for each one of `commands`. */
  constructor(shares, commands, firstSeed) {
    this.kinds = Object.entries(shares).map(([name, { share }]) => ({
      name,
      wanted: Math.ceil(share * commands),
      nextSeed: firstSeed,
      begun: 0,
      counts: { evenings: 0, commands: 0 },
    }));
  }

  /** An evening that is running, or has failed, stands for one command. So a replay is one evening of each kind. */
  #partDone({ wanted, begun, counts }) {
    return wanted === 0 ? 1 : (counts.commands + begun - counts.evenings) / wanted;
  }

  get partDone() {
    return Math.min(1, ...this.kinds.map((kind) => this.#partDone(kind)));
  }

  /** Of the kind that is furthest behind, so that a run that is cut short has had some of each. */
  begin() {
    const { partDone } = this;
    if (partDone === 1) return null;
    const kind = this.kinds.find((each) => this.#partDone(each) === partDone);
    kind.begun++;
    return { kind: kind.name, seed: kind.nextSeed++ };
  }

  finish({ kind }, counts) {
    const total = this.kinds.find(({ name }) => name === kind).counts;
    for (const [name, count] of Object.entries({ evenings: 1, ...counts }))
      total[name] = (total[name] ?? 0) + count;
  }
}
