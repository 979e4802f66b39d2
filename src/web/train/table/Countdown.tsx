import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';

const WARNING_SECONDS = 10;

function timeText(seconds: number): string {
  if (seconds >= 3600) return counted(Math.round(seconds / 3600), 'hour');
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The time left in a person's turn, at a table with a timer. */
export function Countdown({ link }: { readonly link: TableLink<TrainTypes> }): JSX.Element | null {
  const { status, activeSince } = link.snapshot.value;
  const limit = link.turnLimitMs.value;
  const seat = status.phase === 'playing' ? status.active[0] : undefined;
  const runs = limit !== null && seat !== undefined && !link.players.value[seat]?.bot;
  const [, tick] = useState(0);
  useEffect(() => {
    if (!runs) return;
    const timer = setInterval(() => tick(link.now()), 500);
    return () => clearInterval(timer);
  }, [runs, link]);
  const left = runs ? Math.max(0, Math.ceil((activeSince + limit - link.now()) / 1000)) : null;
  const urgent = left !== null && left <= WARNING_SECONDS;
  const warns = urgent && seat === link.seat.value;
  useEffect(() => {
    if (warns) announce('Your time is nearly up.');
  }, [warns]);
  if (left === null) return null;
  return (
    <span class="train-countdown" role="timer" data-urgent={urgent}>
      <span class="visually-hidden">Time left: </span>
      {timeText(left)}
    </span>
  );
}
