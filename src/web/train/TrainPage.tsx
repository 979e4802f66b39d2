import { effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { mexicanTrain } from '../../train/game.ts';
import * as saves from '../../words/compiled/text/train/saves.ts';
import { createSolo } from '../play/solo.ts';
import { notify } from '../shell/notices.ts';
import { Page } from '../shell/Page.tsx';
import { LessonOffer } from './learn/LessonOffer.tsx';
import { Curtain, guardHands, sharedSeats } from './pass-and-play.tsx';
import { trainScreens } from './screens.ts';
import { Setup } from './setup/Setup.tsx';
import { isUnfinished, onThisDevice, quickGame, type TrainSetup } from './solo.ts';
import { TrainTable } from './table/TrainTable.tsx';

const solo = createSolo({
  game: mexicanTrain,
  name: 'train',
  unreadable: saves.game,
  ...onThisDevice,
});
const wantsQuick = signal(new URLSearchParams(location.search).has('quick'));
const choosing = signal(false);
/** True for someone sent straight to the table who has never had a game here. */
const isNewcomer = signal(false);

async function start(setup: TrainSetup): Promise<void> {
  const started = await solo.start(setup);
  if (started.ok) choosing.value = false;
  else notify(started.refusal.message);
}

// Outside any render, so that no hand is ever painted before its owner asks.
effect(() => {
  const table = solo.table.value;
  return untracked(() => (table && sharedSeats(table).length > 0 ? guardHands(table) : undefined));
});

// The bots wait while a new game is being chosen.
effect(() => solo.table.value?.pause?.set(choosing.value));

void solo.resumed.then(async () => {
  if (!wantsQuick.value) return;
  history.replaceState(null, '', location.pathname);
  isNewcomer.value = solo.table.value === null;
  if (!isUnfinished(solo.table.value)) await start(quickGame());
  wantsQuick.value = false;
});

export function TrainPage(): JSX.Element {
  const table = wantsQuick.value ? undefined : solo.table.value;
  const { Rules } = trainScreens;
  if (table === null || (table && choosing.value)) {
    return (
      <Page title="Mexican Train" Rules={Rules}>
        <Setup
          last={table && { config: table.config, players: table.players.value, note: null }}
          onResume={isUnfinished(table) ? () => (choosing.value = false) : undefined}
          onStart={start}
        />
      </Page>
    );
  }
  const seats = table ? sharedSeats(table) : [];
  return (
    <Page title="Mexican Train" Rules={Rules} fill>
      {table && isNewcomer.value && <LessonOffer table={table} />}
      {table && (
        <TrainTable
          link={table}
          shared={seats.length > 0 ? { seats, curtain: <Curtain table={table} /> } : undefined}
        >
          <button type="button" class="button" onClick={() => (choosing.value = true)}>
            New game
          </button>
        </TrainTable>
      )}
    </Page>
  );
}
