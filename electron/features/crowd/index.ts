// Guests' phones: what they play for, their codes, and the points for backs and votes.
import type { Feature } from '../../core/feature.ts';
import { DEALER, DEALER_OR_DESK, DOOR_WORK } from '../../core/permissions.ts';
import { sceneChosenBy } from '../show/index.ts';
import {
  changePhones,
  giveCode,
  giveCodes,
  keepPhonesAndCodes,
  recordCrowd,
  requirePhones,
} from './commands.ts';
import { crowdFrom, crowdWith } from './crowd.ts';
import { CROWD_KINDS, CROWD_RECORDS, CROWD_SUMMARIES } from './records.ts';

export const crowd = {
  initial: () => ({ crowd: crowdFrom([]) }),
  commands: {
    'change-phones': { from: DEALER, pin: 'phones', decide: changePhones },

    'give-code': {
      from: DEALER_OR_DESK,
      ownWorkOf: DOOR_WORK,
      ownWorkIf: ({ replace }) => !replace,
      pin: ({ replace }) => (replace ? 'once' : 'door'),
      decide: giveCode,
    },
  },
  ownCommands: { 'give-codes': { decide: giveCodes }, 'record-crowd': { decide: recordCrowd } },
  records: CROWD_RECORDS,
  summaries: CROWD_SUMMARIES,
  typedText: { standIns: { playerName: 'A player' }, nameMeanings: { players: 'playerName' } },
  derived: {
    load: ({ id }, stored) => ({ crowd: crowdFrom(stored.ofKinds(id, CROWD_KINDS)) }),
    update: (evening, { records }) => ({ crowd: crowdWith(evening.crowd, records) }),
  },
  amend(evening, change, command) {
    if (sceneChosenBy(command) === 'phones') requirePhones(evening);
    return change;
  },
  trial: { keep: keepPhonesAndCodes },
} satisfies Feature;

// What later features may use.
export { newCode, requirePhones } from './commands.ts';
export { isLetIn, modeAfter, nameForTheRoom, phonesView } from './crowd.ts';
export { crowdStandings, scoresIn, voteKeyOf } from './points.ts';
