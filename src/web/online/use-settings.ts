import { useSignal } from '@preact/signals';
import type { Refusal } from '../../core/result.ts';
import type { RoomView } from '../../protocol/replies.ts';
import type { Visit } from './visit.ts';

type Change = Partial<Pick<RoomView, 'config' | 'paceMs' | 'turnSeconds'>>;

export interface Settings {
  /** With the host's choices in it, even those that the server has yet to answer. */
  readonly room: RoomView;
  readonly refusal: Refusal | null;
  configure(change: Change): Promise<void>;
}

export function useSettings({ room, session }: Visit): Settings {
  const unanswered = useSignal<readonly Change[]>([]);
  const refusal = useSignal<Refusal | null>(null);
  return {
    room: Object.assign({}, room, ...unanswered.value),
    refusal: refusal.value,
    configure: async (change) => {
      unanswered.value = [...unanswered.peek(), change];
      const reply = await session.send('configure', change);
      refusal.value = reply.ok ? null : reply.refusal;
      unanswered.value = unanswered.peek().filter((other) => other !== change);
    },
  };
}
