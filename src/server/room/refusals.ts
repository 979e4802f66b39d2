import { refuse } from '../../core/result.ts';

export const NO_TABLE = refuse(
  'no-table',
  'There is no table with that code. It may have been idle for too long.',
);
export const NOT_MEMBER = refuse('not-member', 'This link does not hold a place at that table.');
export const NOT_HOST = refuse('not-host', 'Only the host can do that.');
export const NOT_SEATED = refuse('not-seated', 'You are watching, and have no seat in this game.');
export const STARTED = refuse('started', 'The game has already started.');
export const NOT_STARTED = refuse('not-started', 'The game has not started yet.');
export const NO_MEMBER = refuse('no-member', 'That person is no longer at the table.');
export const NO_SEAT = refuse('no-seat', 'That seat is no longer at the table.');

export const DISMISSED = {
  left: refuse('left', 'You left this table.'),
  removed: refuse('removed', 'The host removed you from this table.'),
  replaced: refuse('replaced', 'The host gave your place a new link, so this one no longer works.'),
};
