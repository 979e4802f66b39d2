import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { winnerSentence } from '../../../train/sentences.ts';
import { href } from '../../shell/address.ts';
import { type GameSummary, onlySeat } from './history-slot.ts';
import { trainRecords } from './records-slot.ts';

const PAGE = 20;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Entry({ game }: { readonly game: GameSummary }): JSX.Element {
  const { id, finishedAt, set, rounds, players } = game;
  const cast = { names: players.map(({ name }) => name), you: onlySeat(game) };
  const winners = players.flatMap(({ won }, seat) => (won ? [seat] : []));
  const ranked = players.toSorted((one, other) => one.total - other.total);
  const when = WHEN.format(finishedAt);
  return (
    <li>
      <div>
        <h3>{winnerSentence(winners, Math.min(...players.map(({ total }) => total)), cast)}</h3>
        <p>{ranked.map(({ name, total }) => `${name}\u00a0${total}`).join(' · ')}</p>
        <p class="help">
          {when} · double-{set} · {counted(rounds, 'round').replace(' ', '\u00a0')}
        </p>
      </div>
      {trainRecords.value.some((kept) => kept.id === id) && (
        <a class="button" href={href(`train/review?game=${encodeURIComponent(id)}`)}>
          Look back<span class="visually-hidden"> at the game of {when}</span>
        </a>
      )}
    </li>
  );
}

export function GameList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <section class="paper stack">
      <h2>Finished games</h2>
      <ol class="train-history-games">
        {games.slice(0, shown).map((game) => (
          <Entry key={game.id} game={game} />
        ))}
      </ol>
      {games.length > PAGE && (
        <button
          type="button"
          class="button"
          onClick={() => setShown(shown < games.length ? shown + PAGE : PAGE)}
        >
          {shown < games.length ? 'Show older games' : 'Show only the latest'}
        </button>
      )}
      <p class="help">
        Results stay on this device, but only the latest games keep their moves. To keep one whole,
        look back at it and export it.
      </p>
    </section>
  );
}
