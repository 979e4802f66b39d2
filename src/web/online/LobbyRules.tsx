import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../core/game.ts';
import { Problem } from './Attempt.tsx';
import { isHost } from './room.ts';
import { TablePace } from './TablePace.tsx';
import { useSettings } from './use-settings.ts';
import type { Visit } from './visit.ts';

type Config = GameTypes['config'];

interface Props {
  readonly visit: Visit;
}

/** A lobby may hold too few people, or too many for its rules, but screens need a playable game. */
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
  const { room, refusal, configure } = useSettings(visit);
  const choose = (config: Config): Promise<void> => configure({ config });

  // As people come and go, the game adapts the rules that were chosen for the number before.
  const shown = playable({ ...visit, room });
  const before = useRef(shown);
  useEffect(() => {
    const { config } = visit.room;
    const adapted = playable(visit, before.current);
    const isAgreed = JSON.stringify({ ...adapted, seats: config.seats }) === JSON.stringify(config);
    if (!isAgreed) void choose(adapted);
  }, [shown.seats]);
  useEffect(() => void (before.current = shown));

  return (
    <>
      <visit.kit.Options config={shown} onChange={choose} />
      <Problem refusal={refusal} />
    </>
  );
}

export function LobbyRules({ visit }: Props): JSX.Element {
  return (
    <section class="paper stack">
      <h2>How we play</h2>
      {isHost(visit.room) ? <HostOptions visit={visit} /> : <RulesInShort visit={visit} />}
      <TablePace visit={visit} />
    </section>
  );
}
