import type { LaptopEvents } from '../contract/laptops/laptop-network.ts';
import { isSoundUpdate, PAGE_NAME } from '../evening/updates.ts';
import { Network } from '../network/laptops/network.ts';
import { giveWayToTheDeal } from './priority.ts';
import { callsOver, toTheApp } from './rpc.ts';

giveWayToTheDeal();
const app: LaptopEvents = callsOver<LaptopEvents>(toTheApp(), () => network);
const network: Network = new Network({ documentName: PAGE_NAME, isSoundUpdate }, app);
