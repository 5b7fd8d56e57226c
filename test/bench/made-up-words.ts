const SYLLABLES = 'a be ca da el fi go ha ín jo ka li mo na o pe ri sa ta u va wen zo'.split(' ');

export const madeUpWord = (syllables, dice) =>
  Array.from({ length: syllables }, () => SYLLABLES[dice(SYLLABLES.length)])
    .join('')
    .replace(/^./, (letter) => letter.toUpperCase());
