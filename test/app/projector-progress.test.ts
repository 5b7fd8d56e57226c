import { expect, test } from 'vitest';
import { ProjectorProgress } from '../../electron/app/projector-progress.ts';

function projector() {
  let [now, timers] = [0, []];
  const progress = new ProjectorProgress((ms, work) => timers.push({ at: now + ms, work }));
  const told = [];
  function pass(ms) {
    now += ms;
    const due = timers.filter(({ at }) => at <= now);
    timers = timers.filter((timer) => !due.includes(timer));
    for (const { work } of due) work();
    return [...told];
  }
  return {
    progress,
    told,
    pass,
    wait: (ms, name) => progress.afterShowing(ms, () => told.push(name)),
  };
}

test('with no projector, only the time is waited for', () => {
  const { pass, wait } = projector();
  wait(500, 'result');
  expect([pass(499), pass(1)]).toEqual([[], ['result']]);
});

test('a late projector is waited for, but not for views that were sent afterwards', () => {
  const { progress, told, pass, wait } = projector();
  const [earlier, result] = [progress.noteSent(), progress.noteSent()];
  wait(500, 'result');
  progress.noteSent();
  progress.noteShown(earlier);
  expect(pass(900)).toEqual([]);
  progress.noteShown(result);
  expect([[...told], pass(5000)]).toEqual([['result'], ['result']]);
});

test('a projector cannot say that it has shown what it has not been sent', () => {
  const { progress, pass, wait } = projector();
  progress.noteShown(1000);
  progress.noteSent();
  wait(0, 'card');
  expect(pass(100)).toEqual([]);
});

test('a frozen projector holds the phones up for two seconds', () => {
  const { progress, pass, wait } = projector();
  progress.noteSent();
  wait(0, 'card');
  expect([pass(0), pass(1999), pass(1)]).toEqual([[], [], ['card']]);
});
