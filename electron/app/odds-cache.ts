import pLimit from 'p-limit';
import { Refused } from '../contract/refusal.ts';
import type { AdviceView, ProjectorOdds, Strategy } from '../contract/table/odds.ts';
import type { Rules } from '../contract/table/rules.ts';
import type { Evening } from '../core/evening.ts';
import { situationOf } from '../features/table/views/situation.ts';
import type { Dependencies } from './dependencies.ts';

/** Asks one question at a time. Of those that come meanwhile, only the last is asked and answered. */
function askLatestOnly<Asked, Answer>(
  ask: (asked: Asked) => Promise<Answer>,
): (asked: Asked) => Promise<Answer> {
  let latest = 0;
  const inTurn = pLimit(1);
  return (asked) => {
    const mine = ++latest;
    const unlessSuperseded = <Value>(value: Value): Value => {
      if (mine !== latest)
        throw new Refused('stale', 'A later question has taken that one’s place.');
      return value;
    };
    return inTurn(() => ask(unlessSuperseded(asked))).then(unlessSuperseded);
  };
}

export const NO_ODDS: ProjectorOdds = { advice: null, strategy: null };

/** Gives the odds that it has at once, and never waits: it calls back when it has more. */
export class OddsCache {
  /** Gives the strategy for rules that the host is trying out. */
  readonly tryOut: (rules: Rules) => Promise<Strategy>;
  readonly #advice;
  readonly #strategy;

  constructor({ oddsService, log }: Dependencies, onAnswer: () => void) {
    function answerWhenKnown<Asked, Answer>(
      ask: (asked: Asked) => Promise<Answer>,
    ): (asked: Asked) => Answer | null {
      const askLatest = askLatestOnly(ask);
      let known: { key: string; answer: Answer | null } | undefined;
      return (asked) => {
        const key = JSON.stringify(asked);
        if (known?.key === key) return known.answer;
        const mine = (known = { key, answer: null as Answer | null });
        askLatest(asked).then(
          (answer) => {
            mine.answer = answer;
            onAnswer();
          },
          (error) => error instanceof Refused || log.error('The odds failed', error),
        );
        return null;
      };
    }

    const strategy = (rules: Rules): Promise<Strategy> => oddsService.strategy(rules);
    this.tryOut = askLatestOnly(strategy);
    this.#strategy = answerWhenKnown(strategy);
    this.#advice = answerWhenKnown(
      ({ rules, situation }: NonNullable<ReturnType<typeof situationOf>>) =>
        oddsService.advice(rules, situation),
    );
  }

  forDealer(evening: Evening | null): AdviceView | null {
    return evening && this.#adviceOn(evening, evening.show.hints !== 'nobody', false);
  }

  forProjector(evening: Evening | null): ProjectorOdds {
    if (!evening) return NO_ODDS;
    const { scene, hints, chances } = evening.show;
    return {
      // While the room votes, the best play is given only once the move has been made.
      advice: this.#adviceOn(
        evening,
        hints === 'everyone' && evening.crowd.mode === 'off',
        chances,
      ),
      strategy: scene === 'strategy' ? this.#strategy(evening.settings.rules) : null,
    };
  }

  #adviceOn(evening: Evening, hint: boolean, chances: boolean): AdviceView | null {
    const hand = (hint || chances) && situationOf(evening);
    const advice = hand && this.#advice(hand);
    if (!advice) return null;
    return {
      hint: hint ? advice.hint : null,
      chances: chances ? { bust: advice.bust, win: advice.win } : null,
    };
  }
}
