import './setup.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { SEATS } from '../../../train/options.ts';
import type { Player } from '../../play/link.ts';
import { href } from '../../shell/address.ts';
import { Domino } from '../art/Domino.tsx';
import { Locomotive } from '../art/Locomotive.tsx';
import { Confirm } from '../Confirm.tsx';
import { quickGame, type TrainSetup } from '../solo.ts';
import { configFor, lengthPhrase, rulesOf } from './choices.ts';
import { Count, Options } from './Options.tsx';
import { named, playersFor, unnamed } from './players.ts';
import { Seats } from './Seats.tsx';

interface Props {
  /** The last game played here, whose choices are offered again. */
  readonly last: TrainSetup | null;
  /** Given while a game is unfinished. */
  readonly onResume: (() => void) | undefined;
  readonly onStart: (setup: TrainSetup) => void;
}

const LINKS = [
  ['train/rules', 'Rules'],
  ['train/planner', 'Train planner'],
  ['train/history', 'Past games'],
] as const;

export function Setup({ last, onResume, onStart }: Props): JSX.Element {
  const quick = quickGame();
  const [config, setConfig] = useState((last ?? quick).config);
  const [seated, setSeated] = useState<readonly Player[]>(unnamed((last ?? quick).players));
  const [replacing, setReplacing] = useState<TrainSetup | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const players = playersFor(config.seats, seated);
  const people = players.filter(({ bot }) => !bot).length;
  const start = onResume ? setReplacing : onStart;
  return (
    <div class="train-setup">
      <section class="train-setup-welcome stack">
        <div class="train-setup-train" aria-hidden="true">
          <Domino tile={[4, 6]} />
          <Domino tile={[6, 6]} upright />
          <Domino tile={[6, 9]} />
          <Locomotive />
        </div>
        <h2 ref={heading} tabIndex={-1}>
          All aboard
        </h2>
        {onResume && (
          <button type="button" class="button primary large" onClick={onResume}>
            Back to your game
          </button>
        )}
        <div>
          <button
            type="button"
            class={onResume ? 'button large' : 'button primary large'}
            onClick={() => start(quick)}
          >
            Quick game
          </button>
          <p class="help">You and three bots, {lengthPhrase(quick.config, 1)}.</p>
        </div>
        <a class="button" href={href('train/learn')}>
          New to it? Learn in five minutes
        </a>
        <a class="button" href={href('friends?game=mexican-train')}>
          Play with friends online
        </a>
        <nav aria-label="More Mexican Train">
          {LINKS.map(([route, label]) => (
            <a key={route} href={href(route)}>
              {label}
            </a>
          ))}
        </nav>
      </section>
      <form
        class="paper stack"
        onSubmit={(event) => {
          event.preventDefault();
          start({ config, players: named(players), note: null });
        }}
      >
        <h2>Set your own table</h2>
        <Count
          label="Players"
          from={SEATS.min}
          to={SEATS.max}
          value={config.seats}
          onChange={(seats) => setConfig(configFor(seats, config))}
        />
        <Seats players={players} onChange={setSeated} />
        {people > 1 && <p class="help">You will pass this device round. Hands stay hidden.</p>}
        {people === 0 && <p class="help">With no person seated, you will watch the bots play.</p>}
        <Options config={config} onChange={setConfig} />
        <p role="status">
          {counted(rulesOf(config).rounds, 'round')}, {lengthPhrase(config, people)}.
        </p>
        <button type="submit" class="button primary large">
          Start the game
        </button>
      </form>
      {replacing && (
        <Confirm
          title="Give up your game?"
          yes="Start the new game"
          no="Keep my game"
          onYes={() => onStart(replacing)}
          onNo={() => setReplacing(null)}
        >
          <p>You have a game in progress. Starting a new one ends it, and its scores are lost.</p>
        </Confirm>
      )}
    </div>
  );
}
