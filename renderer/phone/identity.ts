// Who this phone is: the code that it holds, and how it shows that code on each new connection.
import { ref, shallowRef } from 'vue';
import { codeAsTyped } from '../../electron/contract/crowd/codes.ts';
import type { PhoneRefusal, PhoneReply } from '../../electron/contract/crowd/phone-requests.ts';
import type { OwnView } from '../../electron/contract/crowd/phone-views.ts';
import { Line, type PhoneSocket } from '../handheld/line.ts';
import { canRemember, recall, remember } from '../handheld/storage.ts';

const codeInAddress = (): string | null => codeAsTyped(location.hash.slice(1, 65)) || null;

export const isRefused = (reply: PhoneReply, ...reasons: PhoneRefusal[]): boolean =>
  !reply.ok && reasons.includes(reply.why);

/** Its methods must run one at a time. Each rejects if the connection ends, and can then be run again. */
export class Identity {
  readonly own = shallowRef<OwnView | null>(null);
  readonly code = ref(codeInAddress() ?? recall('code') ?? recall('agreed-code'));
  readonly isCodeRemembered = ref(canRemember());
  readonly codeWasRefused = ref(false);
  /** The typed name and the card that followed it have both played, so only the host can join them. */
  readonly wasKeptApart = ref(false);
  readonly line: Line;
  /** A refused code is still held, since a laptop that has only just started may yet learn it. */
  #held = recall('code');
  #agreed = recall('agreed-code');
  #scanned = codeInAddress();
  /** The code that this connection has arrived under. */
  #shown: string | null = null;
  #isDue = true;
  /** A view can come before the reply that accepts its code. */
  #early: { code: string; view: OwnView } | null = null;

  constructor(socket: PhoneSocket, onDue: () => void) {
    const showAgain = (): void => {
      this.#isDue = true;
      onDue();
    };
    this.line = new Line(socket, (view, code) => {
      if (code !== this.code.value) this.#early = view && { code, view };
      else if (view) this.own.value = view;
      // The laptop may have meant an earlier code of this connection's, so the phone asks.
      else if (code === this.#shown) showAgain();
    });
    socket.on('connect', showAgain);
    socket.on('greet-again', showAgain);
    socket.on('disconnect', () => (this.#shown = null));
    addEventListener('hashchange', () => {
      this.#scanned = codeInAddress();
      if (this.#scanned) showAgain();
    });
  }

  get hasArrived(): boolean {
    return this.#shown !== null;
  }

  /** Gives `false` if the laptop could not answer just now. */
  async arriveIfDue(): Promise<boolean> {
    while (this.#isDue) {
      this.#isDue = false;
      const hasAnswer = await this.#arrive().catch(() => false);
      if (hasAnswer) continue;
      this.#isDue = true;
      return false;
    }
    return true;
  }

  async joinByCode(code: string): Promise<PhoneReply> {
    const reply = await this.#arriveUnder(code);
    if (reply.ok) this.#hold(code);
    return reply;
  }

  async joinByName(name: string): Promise<PhoneReply> {
    if (this.hasArrived) return this.line.request({ type: 'name', name });
    // A name that is sent again goes under the same code, so that it cannot make two guests.
    const agreement = this.#agreed
      ? ({ ok: true, code: this.#agreed } as const)
      : await this.line.agreeCode();
    if (!agreement.ok) return agreement;
    const greeted = await this.line.greet(agreement.code);
    if (!greeted.ok) return greeted;
    this.#keepAgreed(agreement.code);
    const reply = await this.line.request({ type: 'name', name });
    if (reply.ok) this.#hold((this.#shown = agreement.code));
    return reply;
  }

  forget(): void {
    this.#shown = this.#scanned = null;
    this.wasKeptApart.value = false;
    this.#hold(null);
  }

  /** The held code goes before a scanned one, so that what was played under a typed name follows to the card. */
  async #arrive(): Promise<boolean> {
    this.#shown = null;
    for (const code of new Set([this.#held, this.#agreed, this.#scanned])) {
      if (!code) continue;
      const wasSomebody = this.hasArrived;
      const reply = await this.#arriveUnder(code);
      if (isRefused(reply, 'try-again', 'too-fast')) return false;
      if (code === this.#scanned) {
        this.#scanned = null;
        if (reply.ok || !wasSomebody) this.#hold(code);
        else this.#showInAddress();
        this.codeWasRefused.value = !reply.ok;
      } else if (code === this.#agreed) {
        if (reply.ok) this.#hold(code);
        else this.#keepAgreed(null);
      } else if (!reply.ok || !this.code.value) this.codeWasRefused.value = !reply.ok;
    }
    // A replaced code has taken the connection from the held one, which must be shown again.
    if (!this.#isDue) this.#become(this.#shown);
    return true;
  }

  async #arriveUnder(code: string): Promise<PhoneReply> {
    const greeted = await this.line.greet(code);
    if (!greeted.ok) return greeted;
    const answer = await this.line.request({ type: 'arrive' });
    // A guest who could not be checked in is still that guest.
    const isSomebodys = !answer.ok && !isRefused(answer, 'unknown-code', 'try-again', 'too-fast');
    const reply: PhoneReply = isSomebodys ? { ok: true } : answer;
    if (!reply.ok && this.#shown) this.#isDue = true;
    if (reply.ok && reply.keptApart) this.wasKeptApart.value = true;
    this.#shown = reply.ok ? code : null;
    return reply;
  }

  #become(code: string | null): void {
    if (code !== this.code.value)
      this.own.value = this.#early?.code === code ? this.#early.view : null;
    this.code.value = code;
    this.#early = null;
  }

  #hold(code: string | null): void {
    this.#held = code;
    this.isCodeRemembered.value = canRemember() && remember('code', code);
    this.codeWasRefused.value = false;
    this.#keepAgreed(null);
    this.#showInAddress();
    this.#become(code);
  }

  #keepAgreed(code: string | null): void {
    remember('agreed-code', (this.#agreed = code));
  }

  /** A code is taken out of the address, so that it is not passed on with the page, unless nothing else keeps it. */
  #showInAddress(): void {
    const code = this.#scanned ?? (this.isCodeRemembered.value ? null : this.#held);
    history.replaceState(history.state, '', code ? `/#${code}` : '/');
  }
}
