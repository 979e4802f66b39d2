import './your-tables.css';
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../protocol/constants.ts';
import type { Summary } from '../../protocol/replies.ts';
import { pageVisible } from '../play/visibility.ts';
import { href } from '../shell/address.ts';
import { Icon } from '../shell/Icon.tsx';
import { fetchSummaries } from './http.ts';
import { bestFirst, type Place, places, rememberPlace } from './places-slot.ts';
import { someNames, standingOf, worthListing } from './standing.ts';
import { GAME_TITLES } from './titles.ts';

const REFRESH_MS = 15_000;

/** A rematch made while this player was away holds a place for them too. */
function followRematch(place: Place, { rematch }: Summary): void {
  const isKnown = places.value.some(({ code, token }) => code === rematch && token === place.token);
  if (rematch && !isKnown) rememberPlace({ ...place, code: rematch });
}

async function fetchTables(all: readonly Place[]): Promise<Summary[] | 'unreachable'> {
  const tables: Summary[] = [];
  for (let from = 0; from < all.length; from += LIMITS.summaries) {
    const some = all.slice(from, from + LIMITS.summaries);
    const summaries = await fetchSummaries(some);
    if (!summaries) return 'unreachable';
    for (const [index, place] of some.entries()) {
      const summary = summaries[index];
      if (!summary) continue;
      followRematch(place, summary);
      tables.push(summary);
    }
  }
  return worthListing(tables, Date.now());
}

function Row({ table }: { readonly table: Summary }): JSX.Element {
  const others = table.players.filter((_, seat) => seat !== table.seat);
  const company = table.seat === null ? 'Watching' : 'With';
  return (
    <li>
      <a class="your-table" data-yours={table.yourTurn} href={href(`t/${table.code}`)}>
        <span class="your-table-name">
          <strong>{GAME_TITLES[table.game]}</strong>{' '}
          <span class="help">
            {others.length > 0 ? `${company} ${someNames(others)}` : `Table ${table.code}`}
          </span>
        </span>{' '}
        <span class="your-table-standing">{standingOf(table)}</span>
        <Icon name="next" />
      </a>
    </li>
  );
}

/** The online tables that this browser has a place at, and whose turn it is at each. */
export default function YourTables(): JSX.Element | null {
  const tables = useSignal<Summary[] | 'unreachable'>([]);
  useSignalEffect(() => {
    const all = bestFirst(places.value);
    if (!pageVisible.value || all.length === 0) return;
    let wanted = true;
    const refresh = async (): Promise<void> => {
      const fetched = await fetchTables(all);
      if (wanted) tables.value = fetched;
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  });
  if (tables.value.length === 0) return null;
  return (
    <section class="paper stack your-tables" aria-labelledby="your-tables">
      <h2 id="your-tables">Your tables</h2>
      {tables.value === 'unreachable' ? (
        <p>The server cannot be reached just now. Your seats are kept for you.</p>
      ) : (
        <ul>
          {tables.value.map((table) => (
            <Row key={table.code} table={table} />
          ))}
        </ul>
      )}
    </section>
  );
}
