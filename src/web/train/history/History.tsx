import './history.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { href } from '../../shell/address.ts';
import { ClearHistory } from './ClearHistory.tsx';
import { Figures } from './Figures.tsx';
import { GameList } from './GameList.tsx';
import { trainHistory } from './history-slot.ts';

export function History(): JSX.Element {
  const games = trainHistory.value;
  const play = useRef<HTMLAnchorElement>(null);
  return (
    <>
      <div class="row">
        <a ref={play} class="button primary" href={href('train')}>
          Play a game
        </a>
        <a class="button" href={href('train/review')}>
          Import a game
        </a>
      </div>
      {games.length === 0 ? (
        <section class="paper stack">
          <h2>No finished games yet</h2>
          <p>
            Each game that you finish, alone or with friends, is kept here with its scores and a
            replay. It all stays on this device.
          </p>
        </section>
      ) : (
        <>
          <Figures games={games} />
          <GameList games={games} />
          <ClearHistory count={games.length} onCleared={() => play.current?.focus()} />
        </>
      )}
    </>
  );
}
