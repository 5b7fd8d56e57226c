// Who the guests are: adding, importing, finding, editing, merging and removing them.
import type { Feature } from '../../core/feature.ts';
import { STARTING_CHIPS } from '../../core/guests/listing.ts';
import { DEALER_OR_DESK } from '../../core/permissions.ts';
import { addGuest, editGuest, markGuest, mergeGuests } from './commands.ts';
import { guestDecisions } from './disagreements.ts';
import { findGuests } from './found-guests.ts';
import { namesakeDecisions } from './namesakes.ts';
import { pastImports, takeBackImport } from './past-imports.ts';
import { listRemovable, removeGuests } from './removal.ts';
import { importGuests, revisionOf } from './revision.ts';
import { GUEST_LIST_SUMMARIES } from './summaries.ts';
import { renameTeam } from './teams.ts';

const EDITING = { from: DEALER_OR_DESK, pin: 'guests' } as const;

/** Whether a guest can be removed depends on all that names them. */
const REMOVAL_TOPICS = ['guests', 'chips', 'table', 'queue', 'prizes', 'records'] as const;

export const guestList = {
  commands: {
    'add-guest': {
      from: DEALER_OR_DESK,
      pin: 'chips',
      onStatement: STARTING_CHIPS,
      decide: addGuest,
    },
    'import-guests': { ...EDITING, onStatement: STARTING_CHIPS, decide: importGuests },
    'take-back-import': { ...EDITING, decide: takeBackImport },
    'remove-guests': { ...EDITING, decide: removeGuests },
    'edit-guest': { ...EDITING, decide: editGuest },
    'rename-team': { ...EDITING, decide: renameTeam },
    'mark-guest': { ...EDITING, decide: markGuest },
    'merge-guests': { ...EDITING, decide: mergeGuests },
  },
  questions: {
    guests: {
      from: [...DEALER_OR_DESK, 'door', 'croupier'],
      dependsOn: ['guests', 'chips', 'table', 'edits', 'prizes'],
      answer: findGuests,
    },
    removable: { from: DEALER_OR_DESK, dependsOn: REMOVAL_TOPICS, answer: listRemovable },
    revision: { from: DEALER_OR_DESK, dependsOn: REMOVAL_TOPICS, answer: revisionOf },
    imports: { from: DEALER_OR_DESK, dependsOn: ['records'], answer: pastImports },
  },
  summaries: GUEST_LIST_SUMMARIES,
  typedText: { nameMeanings: { 'rename-team': 'team' } },
  decisions: (evening, context) => [
    ...guestDecisions(evening, context),
    ...namesakeDecisions(evening, context),
  ],
} satisfies Feature;

// What later features may use.
export { mergeGuests, requireUnplayed } from './commands.ts';
export { distinctGuests, objectionToRemoving } from './removal.ts';
export { searchClosest, searchSpellingsOf, type Match } from './search.ts';
