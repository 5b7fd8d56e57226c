// All that can be asked of the app. A command changes the evening at once, a task may take a while,
// and a question changes nothing.
import { z } from 'zod';
import { CASHIER_COMMANDS, CASHIER_QUESTIONS, type CashierAnswers } from './cashier/requests.ts';
import { CROWD_COMMANDS, CROWD_QUESTIONS, type CrowdAnswers } from './crowd/requests.ts';
import {
  DONATION_COMMANDS,
  DONATION_QUESTIONS,
  DONATION_TASKS,
  type DonationAnswers,
} from './donations/requests.ts';
import { DOOR_COMMANDS, DOOR_QUESTIONS, type DoorAnswers } from './door/requests.ts';
import { EVENING_COMMANDS, EVENING_TASKS } from './evening/requests.ts';
import { EXPORT_TASKS } from './exports/requests.ts';
import { FINAL_COMMANDS, FINAL_QUESTIONS, type FinalAnswers } from './final/requests.ts';
import {
  GUEST_LIST_COMMANDS,
  GUEST_LIST_QUESTIONS,
  type GuestListAnswers,
} from './guest-list/requests.ts';
import {
  DONATION_REQUEST_COMMANDS,
  DONATION_REQUEST_QUESTIONS,
  type DonationRequestAnswers,
} from './donation-requests/requests.ts';
import { HISTORY_COMMANDS, HISTORY_QUESTIONS, type HistoryAnswers } from './history/requests.ts';
import { LAPTOP_CHECK_TASKS } from './laptop-check/requests.ts';
import {
  LAPTOP_COMMANDS,
  LAPTOP_QUESTIONS,
  LAPTOP_TASKS,
  type LaptopAnswers,
} from './laptops/requests.ts';
import {
  PRIZE_COMMANDS,
  PRIZE_QUESTIONS,
  PRIZE_TASKS,
  type PrizeAnswers,
} from './prizes/requests.ts';
import { ROOM_ROUND_COMMANDS } from './room-round/requests.ts';
import { ROULETTE_COMMANDS } from './roulette/requests.ts';
import { TABLE_GAME_COMMANDS } from './table-games/requests.ts';
import {
  RUNNING_ORDER_COMMANDS,
  RUNNING_ORDER_QUESTIONS,
  type RunningOrderAnswers,
} from './running-order/requests.ts';
import { SAFETY_QUESTIONS, SAFETY_TASKS, type SafetyAnswers } from './safety/requests.ts';
import { SHOW_COMMANDS, SHOW_QUESTIONS, SHOW_TASKS, type ShowAnswers } from './show/requests.ts';
import {
  STAFF_COMMANDS,
  STAFF_QUESTIONS,
  STAFF_TASKS,
  type StaffAnswers,
} from './staff/requests.ts';
import { TABLE_COMMANDS, TABLE_QUESTIONS, type TableAnswers } from './table/requests.ts';

export const commandSchema = z.discriminatedUnion('type', [
  ...EVENING_COMMANDS,
  ...SHOW_COMMANDS,
  ...TABLE_COMMANDS,
  ...CASHIER_COMMANDS,
  ...CROWD_COMMANDS,
  ...TABLE_GAME_COMMANDS,
  ...ROOM_ROUND_COMMANDS,
  ...ROULETTE_COMMANDS,
  ...PRIZE_COMMANDS,
  ...FINAL_COMMANDS,
  ...DONATION_COMMANDS,
  ...GUEST_LIST_COMMANDS,
  ...DOOR_COMMANDS,
  ...DONATION_REQUEST_COMMANDS,
  ...STAFF_COMMANDS,
  ...HISTORY_COMMANDS,
  ...LAPTOP_COMMANDS,
  ...RUNNING_ORDER_COMMANDS,
]);

export const taskSchema = z.discriminatedUnion('type', [
  ...EVENING_TASKS,
  ...SHOW_TASKS,
  ...PRIZE_TASKS,
  ...DONATION_TASKS,
  ...LAPTOP_TASKS,
  ...STAFF_TASKS,
  ...EXPORT_TASKS,
  ...SAFETY_TASKS,
  ...LAPTOP_CHECK_TASKS,
]);

export const questionSchema = z.discriminatedUnion('type', [
  ...SHOW_QUESTIONS,
  ...TABLE_QUESTIONS,
  ...CASHIER_QUESTIONS,
  ...CROWD_QUESTIONS,
  ...PRIZE_QUESTIONS,
  ...FINAL_QUESTIONS,
  ...DONATION_QUESTIONS,
  ...GUEST_LIST_QUESTIONS,
  ...DOOR_QUESTIONS,
  ...DONATION_REQUEST_QUESTIONS,
  ...STAFF_QUESTIONS,
  ...HISTORY_QUESTIONS,
  ...LAPTOP_QUESTIONS,
  ...RUNNING_ORDER_QUESTIONS,
  ...SAFETY_QUESTIONS,
]);

/** What each question is answered with, by its type. */
export type Answers = ShowAnswers &
  TableAnswers &
  CashierAnswers &
  CrowdAnswers &
  PrizeAnswers &
  FinalAnswers &
  DonationAnswers &
  GuestListAnswers &
  DoorAnswers &
  DonationRequestAnswers &
  StaffAnswers &
  HistoryAnswers &
  LaptopAnswers &
  RunningOrderAnswers &
  SafetyAnswers;

export const requestSchema = z.discriminatedUnion('type', [
  commandSchema,
  taskSchema,
  questionSchema,
]);

export type Command = z.output<typeof commandSchema>;
export type Task = z.output<typeof taskSchema>;
export type Question = z.output<typeof questionSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;

/** The PIN travels beside a request, so that it is never stored with one. */
export const pinSchema = z.string().max(100).optional();

export type Request = Command | Task | Question;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

/** A task may give a sentence for the host. */
export type AnswerTo<Sent extends { type: string }> = Sent extends Question
  ? Answers[Sent['type']]
  : string | null;

type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

/** An action is a request as a button knows it, before it is given its id and its turn. */
export type Action = Without<Command | Task, 'id' | 'turn'>;
