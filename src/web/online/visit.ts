import type { Info, RoomView } from '../../protocol/replies.ts';
import type { Kit } from './games.ts';
import type { Session } from './session.ts';

/** What every screen has to hand once this person is at the table. */
export interface Visit {
  readonly session: Session;
  readonly room: RoomView;
  readonly kit: Kit;
  readonly info: Info;
}
