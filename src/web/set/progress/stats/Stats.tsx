import './stats.css';
import type { JSX } from 'preact';
import { counted } from '../../../../core/words.ts';
import { ATTRIBUTES } from '../../../../set/card.ts';
import { href } from '../../../shell/address.ts';
import { CardRow } from '../../cards/Card.tsx';
import type { Entry, History } from '../history/history.ts';
import { setHistory } from '../history/history-slot.ts';
import { modeName, timeIn } from '../history/mode.ts';
import { MARKS } from '../history/result.ts';
import { exampleOf } from '../kinds.ts';
import { shortDate } from './dates.ts';
import { Sights } from './Sights.tsx';
import { Times } from './Times.tsx';
import { bestsByUse, gamesIn } from './trends.ts';

const GAMES_LISTED = 10;

function Empty(): JSX.Element {
  return (
    <section class="paper stack stats-empty">
      <CardRow cards={exampleOf(ATTRIBUTES)} />
      <h2>No games yet</h2>
      <p>
        Finish a game of Set, and this page will show your best times, how you improve over the
        weeks, and which sets you are slow to see. It all stays on this device.
      </p>
      <p class="row">
        <a class="button primary" href={href('set')}>
          Play a puzzle
        </a>
        <a class="button" href={href('set/drill')}>
          Learn to play
        </a>
      </p>
    </section>
  );
}

function Bests({ history }: { readonly history: History }): JSX.Element {
  return (
    <section class="paper stack">
      <h2>Personal bests</h2>
      {history.bests.length === 0 ? (
        <p>Finish a new board without hints to set your first.</p>
      ) : (
        <ul class="stats-bests">
          {bestsByUse(history).map(({ mode, ms, at }) => (
            <li key={modeName(mode)}>
              <b>{modeName(mode)}</b>
              <span class="stats-best">{timeIn(mode, ms)}</span>
              <span class="help">
                {shortDate(new Date(at))}, best of {gamesIn(history, mode)}
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Game({ at, mode, ms, found, mistakes, mark }: Entry): JSX.Element {
  const facts = [shortDate(new Date(at)), counted(found, 'set'), counted(mistakes, 'mistake')];
  return (
    <li>
      <b>{modeName(mode)}</b>
      <span>{found > 0 && timeIn(mode, ms)}</span>
      <span class="help">
        {facts.join(', ')}
        {mark && `. No record: ${MARKS[mark]}`}
      </span>
    </li>
  );
}

export function Stats(): JSX.Element {
  const history = setHistory.value;
  const { recent, bests } = history;
  if (recent.length === 0) return <Empty />;
  return (
    <>
      <Bests history={history} />
      {bests.length > 0 && <Times history={history} />}
      <Sights choices={recent.flatMap(({ choices }) => choices)} />
      <section class="paper stack">
        <h2>Latest games</h2>
        <ul class="stats-games">
          {recent
            .slice(-GAMES_LISTED)
            .reverse()
            .map((game) => (
              <Game key={game.id} {...game} />
            ))}
        </ul>
        <p>
          <a class="button" href={href('set')}>
            Play a puzzle
          </a>
        </p>
      </section>
    </>
  );
}
