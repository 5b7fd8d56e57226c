import type { LaptopEvents } from '../contract/laptop-network.ts';
import { PAGE_NAME, isSoundUpdate } from '../evening/live/update.ts';
import { Network } from '../network/laptops/network.ts';
import { giveWayToTheDeal } from './priority.ts';
import { callsOver, toTheApp } from './rpc.ts';

giveWayToTheDeal();
const app: LaptopEvents = callsOver<LaptopEvents>(toTheApp(), () => network);
const network: Network = new Network({ documentName: PAGE_NAME, isSoundUpdate }, app);
