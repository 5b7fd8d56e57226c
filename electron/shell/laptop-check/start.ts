import type { BrowserWindow } from 'electron';
import type { App } from '../../app/app.ts';
import { LaptopCheck } from '../../app/laptop-check/laptop-check.ts';
import type { StartCheck } from '../../app/laptop-check/running-check.ts';
import type { Projector } from '../projector/projector.ts';
import { machineOf } from './machine.ts';

export const checkStarter =
  (core: App, dealer: BrowserWindow, projector: Projector): StartCheck =>
  (withPhone) =>
    new LaptopCheck(core, machineOf(dealer, projector), withPhone);
