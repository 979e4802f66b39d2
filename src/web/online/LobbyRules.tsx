import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../core/game.ts';
import type { Refusal } from '../../core/result.ts';
import { Problem } from './Attempt.tsx';
import { isHost } from './room.ts';
import { TablePace } from './TablePace.tsx';
import type { Visit } from './visit.ts';

type Config = GameTypes['config'];

interface Props {
  readonly visit: Visit;
}

/** A lobby may hold too few people, or too many for its rules. Screens need a game that can be played. */
function playable({ room, kit }: Visit, config = room.config as Config): Config {
  return kit.configFor(Math.max(room.seats.length, kit.game.seats.min), config);
}

export function RulesInShort({ visit }: Props): JSX.Element {
  return (
    <ul class="lobby-rules">
      {visit.kit.describe(playable(visit)).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function HostOptions({ visit }: Props): JSX.Element {
  /** The host's latest choice, shown until the server has answered it. */
  const chosen = useSignal<Config | null>(null);
  const refusal = useSignal<Refusal | null>(null);
  const configure = async (config: Config): Promise<void> => {
    chosen.value = config;
    const reply = await visit.session.send('configure', { config });
    refusal.value = reply.ok ? null : reply.refusal;
    if (chosen.peek() === config) chosen.value = null;
  };

  // As people come and go, the game adapts the rules that were chosen for the number before.
  const shown = playable(visit, chosen.value ?? undefined);
  const before = useRef(shown);
  useEffect(() => void configure(playable(visit, before.current)), [shown.seats]);
  useEffect(() => void (before.current = shown));

  return (
    <>
      <visit.kit.Options config={shown} onChange={configure} />
      <Problem refusal={refusal.value} />
    </>
  );
}

export function LobbyRules({ visit }: Props): JSX.Element {
  return (
    <section class="paper stack">
      <h2>Rules</h2>
      {isHost(visit.room) ? <HostOptions visit={visit} /> : <RulesInShort visit={visit} />}
      <TablePace visit={visit} />
    </section>
  );
}
