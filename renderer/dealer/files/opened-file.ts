import type { OpenedFile } from '../../../electron/contract/bridge.ts';
import { useClient } from '../client.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import OpenFileDialog from './OpenFileDialog.vue';

/** A double click must never pull the table, or a half-typed dialog, from under the dealer. */
export function offerOpenedFile(opened: OpenedFile): void {
  const [dialogs, { refuse }] = [useDialogs(), useNotice()];
  if ('trouble' in opened) return refuse(opened.trouble);
  const { name, bytes } = opened;
  if (useClient().evening) {
    return refuse(
      `An evening is open. Close it to open ${name}, or merge that file from File → Other Tables.`,
    );
  }
  if (dialogs.isAnyOpen) return refuse(`Finish what is on the screen, then open ${name} again.`);
  dialogs.open(OpenFileDialog, { file: new File([bytes], name) });
}
