import type { JSX } from 'preact';
import { capitalised, counted } from '../../core/words.ts';
import type { RoomView } from '../../protocol/replies.ts';
import { PACES } from '../play/paces.ts';
import { Choice } from '../shell/fields.tsx';
import { Problem } from './Attempt.tsx';
import { isHost } from './room.ts';
import { takesTurns } from './titles.ts';
import { useSettings } from './use-settings.ts';
import type { Visit } from './visit.ts';

const TURN_SECONDS = [30, 60, 300, 86_400];
const PACE_OPTIONS = Object.entries(PACES).map(([name, value]) => ({
  value,
  label: capitalised(name),
}));
const UNITS = { day: 86_400, hour: 3600, minute: 60 };

function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => seconds % each === 0) ?? [
    'second',
    1,
  ];
  return counted(seconds / size, unit);
}

function timerSentence({ turnSeconds }: RoomView): string {
  return turnSeconds === null
    ? 'There is no turn timer: the table waits as long as it takes.'
    : `A bot finishes any turn that takes more than ${duration(turnSeconds)}.`;
}

/** People sat down to the timer that they saw, so once a game is on it can only be eased. */
function timersOnOffer({ started, turnSeconds }: RoomView): number[] {
  const all = new Set(turnSeconds === null ? TURN_SECONDS : [...TURN_SECONDS, turnSeconds]);
  const shortest = started ? (turnSeconds ?? Number.POSITIVE_INFINITY) : 0;
  return [...all].filter((seconds) => seconds >= shortest).sort((one, other) => one - other);
}

/** The turn timer and the bots' pace, in a game of turns. */
export function TablePace({ visit }: { readonly visit: Visit }): JSX.Element | null {
  const { room, refusal, configure } = useSettings(visit);
  if (!takesTurns(room.game)) return null;
  if (!isHost(room)) return <p>{timerSentence(room)}</p>;
  const timers = timersOnOffer(room).map((value) => ({ value, label: duration(value) }));
  return (
    <>
      {timers.length === 0 ? (
        <p>{timerSentence(room)}</p>
      ) : (
        <Choice<number | null>
          label="Turn timer"
          help={timerSentence(room)}
          options={[{ value: null, label: 'None' }, ...timers]}
          value={room.turnSeconds}
          onChange={(turnSeconds) => configure({ turnSeconds })}
        />
      )}
      <Choice<number>
        label="Pace of the bots"
        options={PACE_OPTIONS}
        value={room.paceMs}
        onChange={(paceMs) => configure({ paceMs })}
      />
      <Problem refusal={refusal} />
    </>
  );
}
