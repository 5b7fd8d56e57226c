import { figure } from '../../contract/figures.ts';
import type { Settings } from '../../contract/settings.ts';
import { QUESTIONS, type SimpleRule } from '../../contract/table/rule-words.ts';
import { LANGUAGE_NAMES } from '../../contract/languages.ts';

/** Each setting's name, and its value in words. */
function settingsInWords(settings: Settings): Map<string, string> {
  const { rules, turnHands } = settings;
  const unsplit = rules.noSplit.map((value) => (value === 1 ? 'aces' : `${value}s`));
  return new Map([
    ['Name of the evening', settings.title],
    ['The room’s language', LANGUAGE_NAMES[settings.language]],
    ['Starting chips', figure(settings.startingChips)],
    ['Smallest bet', figure(settings.minBet)],
    ['Largest bet', figure(settings.maxBet)],
    ['The cut card comes out after', `${settings.cutCard}%`],
    ['The cards', settings.realCards ? 'real' : 'the app’s'],
    ['Betting behind', settings.behind ? 'on' : 'off'],
    ['Hands in a turn', turnHands ? String(turnHands) : 'no queue'],
    ['Seconds to bet', String(settings.betSeconds)],
    ['Seconds to decide', String(settings.decideSeconds)],
    ['Roulette', settings.roulette ? 'on' : 'off'],
    ['The wheel', `${settings.realWheel ? 'a real' : 'the app’s'} ${settings.wheel} wheel`],
    ['Half back on a zero', settings.halfBack ? 'on' : 'off'],
    ['Lower limits on fewer numbers', settings.limitsEachBet ? 'on' : 'off'],
    ['Seconds to bet on a spin', String(settings.spinSeconds)],
    ['Pairs that may not be split', unsplit.join(', ') || 'none'],
    ...(Object.keys(QUESTIONS) as SimpleRule[]).map((rule): [string, string] => {
      const { words, choices } = QUESTIONS[rule];
      return [words, choices.find(([value]) => value === rules[rule])?.[1] ?? ''];
    }),
  ]);
}

export function settingsChanges(before: Settings, after: Settings): string {
  const was = settingsInWords(before);
  const changes = [...settingsInWords(after)]
    .filter(([setting, now]) => was.get(setting) !== now)
    .map(([setting, now]) => `${setting}: ${now} (was ${was.get(setting)})`);
  return changes.length > 0 ? changes.join('. ') : 'The settings were saved unchanged';
}
