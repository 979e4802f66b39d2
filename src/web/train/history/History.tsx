import './history.css';
import type { JSX } from 'preact';
import { href } from '../../shell/address.ts';
import { Figures } from './Figures.tsx';
import { GameList } from './GameList.tsx';
import { trainHistory } from './history-slot.ts';

export function History(): JSX.Element {
  const games = trainHistory.value;
  return (
    <>
      <div class="row">
        <a class="button primary" href={href('train')}>
          Play Mexican Train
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
        </>
      )}
    </>
  );
}
