// A spin is two commands. The first closes the bets and saves the number. The second pays, once the ball has
// stopped, so that no balance, record or other laptop can give the number away.
import { Refused } from '../../contract/refusal.ts';
import { refuseIf } from '../../core/objection.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import type { Spin } from '../../games/roulette/payout.ts';
import {
  dealObjection,
  roundInPlay,
  seatsAfterDeal,
  stakesBack,
  voidRound,
  withStatus,
  withUndoStep,
  type CrowdStake,
  type DealtRound,
  type Table,
  type TableChange,
  type TableDecider,
} from '../table/index.ts';

const LAST_POCKETS = 12;

export const spinWheel: TableDecider<'deal'> = (play, _, world) => {
  refuseIf(dealObjection(play));
  const {
    table,
    guests,
    settings: { rules, wheel, halfBack, realWheel },
  } = play;
  const round: DealtRound = {
    id: world.newId(),
    number: table.roundsDealt + 1,
    spin: { wheel, halfBack, pocket: null },
    landing: realWheel ? undefined : POCKETS[wheel][world.randomBelow(POCKETS[wheel].length)],
    real: realWheel,
    rules,
    final: null,
    bets: [],
    inputs: [],
    holeCard: null,
    results: null,
  };
  const stakes = table.seats.flatMap(({ guest, bet, places }): CrowdStake | [] =>
    bet > 0 ? { guest, bet, places, isSeated: true, staked: bet, net: 0 } : [],
  );
  const seats = seatsAfterDeal(table, guests, ({ bet, byPhone, places, lastPlaces }) => ({
    places: undefined,
    lastPlaces: bet === 0 ? lastPlaces : byPhone ? undefined : places,
  }));
  const played = {
    id: round.id,
    betting: table.crowd.betting,
    status: 'in-play',
    stakes,
    answers: [],
  } as const;

  return {
    table: {
      ...table,
      seats,
      round,
      roundsDealt: round.number,
      undoSteps: [],
      crowd: { ...table.crowd, isHeld: false, round: played },
    },
    round: withStatus(round),
    drawn: [],
    // The boxes' bets become stakes among the crowd's, whose side of the ledger takes the same chips again.
    movements: table.seats.flatMap(stakesBack),
  };
};

function requireSpin(table: Table): DealtRound & { readonly spin: Spin } {
  const round = roundInPlay(table);
  if (!round?.spin) throw new Refused('wrong-moment', 'The wheel is not spinning.');
  return { ...round, spin: round.spin };
}

/** The crowd's chips follow from the round. */
function landOn(table: Table, pocket: Pocket): TableChange {
  const spinning = requireSpin(table);
  const round = { ...spinning, spin: { ...spinning.spin, pocket }, results: [] };
  const lastPockets = [pocket, ...table.lastPockets].slice(0, LAST_POCKETS);
  return { table: { ...table, round, lastPockets }, round: withStatus(round), drawn: [] };
}

/** The app's own number is not undone, since the whole room has seen it. */
export const paySpin: TableDecider<'hurry'> = ({ table }) => {
  const { landing } = requireSpin(table);
  if (!landing) throw new Refused('wrong-moment', 'Key in the number that came up.');
  return landOn({ ...table, undoSteps: [] }, landing);
};

export const keyPocket: TableDecider<'pocket'> = ({ table }, { pocket }) => {
  const { real, spin } = requireSpin(table);
  if (!real) throw new Refused('wrong-moment', 'The app is spinning its own wheel.');
  if (!POCKETS[spin.wheel].includes(pocket))
    throw new Refused('against-the-rules', `This wheel has no ${pocket}.`);
  return withUndoStep(table, { kind: 'pocket', pocket }, landOn(table, pocket));
};

export const voidSpin: TableDecider<'void-round'> = (play, command, world) => {
  const change = voidRound(play, command, world);
  const { round, lastPockets } = play.table;
  return {
    ...change,
    table: { ...change.table, lastPockets: lastPockets.slice(round?.results ? 1 : 0) },
  };
};
