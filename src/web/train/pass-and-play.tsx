import { effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Seat } from '../../core/game.ts';
import { announce } from '../shell/Announcer.tsx';
import type { SoloTrain } from './solo.ts';

/** The seats that share this screen, or none if one person has it to themselves. */
export function sharedSeats(table: SoloTrain): Seat[] {
  const people = table.players.value.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return people.length > 1 ? people : [];
}

function toMove(table: SoloTrain): Seat | undefined {
  const { status } = table.snapshot.value;
  return status.phase === 'playing' ? status.active[0] : undefined;
}

/** Hides every hand at once, and again whenever its owner's turn ends. Returns how to stop. */
export function guardHands(table: SoloTrain): () => void {
  table.sitAt(null);
  return effect(() => {
    const seat = table.seat.value;
    if (seat !== null && toMove(table) !== seat) untracked(() => table.sitAt(null));
  });
}

/** Lies over the rack until the next person says that the device is theirs. */
export function Curtain({ table }: { readonly table: SoloTrain }): JSX.Element {
  const seat = toMove(table);
  const player = seat === undefined ? undefined : table.players.value[seat];
  const request = player && !player.bot ? `Pass the device to ${player.name}.` : null;
  useLayoutEffect(() => {
    if (request) announce(request);
  }, [request]);
  if (seat === undefined || !request) return <p>Hands are hidden while the bots play.</p>;
  return (
    <>
      <p>{request}</p>
      <button
        type="button"
        class="button primary large"
        data-focus-home
        onClick={() => table.sitAt(seat)}
      >
        Show my tiles
      </button>
    </>
  );
}
