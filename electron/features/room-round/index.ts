// One hand for the whole room, each guest deciding for themselves against a clock.

export const roomRound = {
  commands: {
    'change-game': { from: DEALER, decide: changeGame },
    hurry: { from: DEALER, atTable: true, decide: atTable(hurry) },
    hold: { from: DEALER, decide: holdClock },
    'deal-itself': { from: DEALER, decide: dealItself },
    answer: { from: ['phone'], atTable: true, isUnstored: true, decide: takeAnswers },
  },
  tableGame: { name: 'room-round', presses: ROOM_PRESSES },
  amend: requirePhonesUntilOver,
} satisfies Feature;
