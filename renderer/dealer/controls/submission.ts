import { ref, type Ref } from 'vue';
import type { Press } from '../../../electron/contract/commands.ts';
import { usePit } from '../stores/pit.ts';

interface Submission {
  readonly refusal: Ref<string | null>;
  readonly submit: (press: Press) => Promise<boolean>;
}

/** Sends a form's press. A refused form stays as it was typed, with the reason beside it. */
export function useSubmission(done?: () => void): Submission {
  const pit = usePit();
  const refusal = ref<string | null>(null);
  let sending = false;

  async function submit(press: Press): Promise<boolean> {
    // A second Enter before the answer would add the guest, or the chips, twice.
    if (sending) return false;
    sending = true;
    const reply = await pit.send(press).finally(() => (sending = false));
    refusal.value = reply.ok ? null : reply.refusal.message;
    if (reply.ok) done?.();
    return reply.ok;
  }

  return { refusal, submit };
}
