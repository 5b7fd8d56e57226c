import { ref, type Ref } from 'vue';
import type { Action } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import { useDialogs } from '../stores/dialogs.ts';

interface Submission {
  readonly refusal: Ref<string | null>;
  readonly sending: Readonly<Ref<boolean>>;
  readonly submit: (action: Action) => Promise<boolean>;
}

/** A refused form stays as it was typed, with the reason beside it. */
export function useSubmission(done?: () => void): Submission {
  const client = useClient();
  const refusal = ref<string | null>(null);
  const sending = ref(false);

  async function submit(action: Action): Promise<boolean> {
    // A second Enter before the answer would add the guest, or the chips, twice.
    if (sending.value) return false;
    sending.value = true;
    const reply = await client.submit(action);
    sending.value = false;
    refusal.value = reply.ok ? null : reply.refusal.message;
    if (reply.ok) done?.();
    return reply.ok;
  }

  return { refusal, sending, submit };
}

export const useDialogSubmission = (): Submission => useSubmission(useDialogs().close);
