import type { LaptopEvents } from '../contract/laptops/laptop-network.ts';
import { isSoundUpdate, PAGE_NAME } from '../evening/updates.ts';
import { Network } from '../network/laptops/network.ts';
import { giveWayToTheDeal } from './priority.ts';
import { connectOver, portToApp } from './rpc.ts';

giveWayToTheDeal();
const app: LaptopEvents = connectOver<LaptopEvents>(portToApp(), () => network);
const network: Network = new Network({ documentName: PAGE_NAME, isSoundUpdate }, app);
