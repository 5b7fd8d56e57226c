// A guest reads these words while joining, and when they put right who they are.
import { isolateName } from '../../ui/sentences.ts';

export const JOIN = {
  finding: 'Finding the table',
  findingHelp: 'Stay on the evening’s Wi-Fi. This takes a moment.',
  findingYou: 'Taking your seat',
  whoseCard: 'Is this your card?',
  whoseCardHelp: 'If you are staff, go back to your own page and find the guest by name or number.',
  myCard: 'This is my card',
  heading: 'Join the game',
  forChips: 'Play every hand from your phone, with your own chips.',
  forPoints: 'Back a box and call the best play, for points.',
  byCode: 'Scan the code on your card, or type its twelve letters here.',
  name: 'Your name',
  join: 'Join in',
  joining: 'One moment…',
  nameMissing: 'Type your name first.',
  code: 'The code on your card',
  codeShape: 'XXXX-XXXX-XXXX',
  useCode: 'Use this code',
  codeIncomplete: 'A code has twelve letters and numbers. Check it against your card.',
  haveCard: 'I have a card with a code',
  enterCard: 'Enter my card’s code',
  haveNoCard: 'I have no card',
  waiting: 'Nearly in',
  waitingHelp: (number: number): string =>
    `The host has to let you in. Show them this screen: you are Guest ${number}.`,
  removed: 'Out of the game',
  removedHelp: (number: number): string =>
    `The host has taken this name out. If that is a mistake, tell them that you are Guest ${number}, and they can let you back in.`,
  correctName: 'Correct my name',
  saveName: 'Save my name',
  cardHeading: 'Your card',
  cardHelp:
    'Type the code on your card to play as yourself. What you have played so far goes with you.',
  otherCardHelp: 'Type the code on a card, and this phone will play as the guest whose card it is.',
  keptApart: 'You are now playing as the name on your card.',
  keptApartHelp:
    'Both names had already played, so your earlier play is kept apart. The host can join them.',
  stillYou: (name: string): string => `You are still playing as ${isolateName(name)}.`,
  understood: 'Carry on',
  notMe: 'That is not me',
  notMeHelp: (name: string): string =>
    `This phone will stop playing as ${isolateName(name)}, and you can join again as yourself.`,
  leave: 'Start again as myself',
  stay: 'It is me after all',
  notRemembered:
    'This browser will not remember you. If the page reloads, you will need this code again:',
};
