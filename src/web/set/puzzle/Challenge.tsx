import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Card } from '../../../set/card.ts';
import { decodeBoard, encodeBoard } from '../../../set/link.ts';
import * as saves from '../../../words/compiled/text/set/saves.ts';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';
import { Refusal } from '../solo/Refusal.tsx';
import { SoloPage } from '../solo/SoloPage.tsx';
import ChallengeButton from './ChallengeButton.tsx';
import { PuzzleTable } from './PuzzleTable.tsx';
import { alone, soloPuzzle } from './solo-puzzle.ts';

const TITLE = 'Set challenge';

/** A save of its own, so that a link never disturbs the player's own puzzle. */
const solo = soloPuzzle({ name: 'set-challenge', unreadable: saves.challenge, note: v.null() });

const next = { label: 'Play another', start: (): void => location.assign(href('set')) };

function ChallengeTable({ board }: { readonly board: readonly Card[] }): JSX.Element {
  const table = solo.table.value;
  const saved = table?.config.board ?? [];
  const isThisBoard = saved.join() === board.join();
  const isInTheWay = !isThisBoard && table?.snapshot.value.status.phase === 'playing';
  const start = (): void => void solo.start(alone({ board }, null));
  useEffect(() => {
    if (isInTheWay) table?.pause?.set(true);
    else if (table !== undefined && !isThisBoard) start();
  }, [table]);

  if (isInTheWay) {
    return (
      <Page title={TITLE}>
        <div class="paper stack">
          <h2>You are in the middle of another challenge</h2>
          <p>Starting this one puts that one away unfinished.</p>
          <div class="row">
            <button type="button" class="button primary" onClick={start}>
              Start the new one
            </button>
            <a class="button" href={href(`set?board=${encodeBoard(saved)}`)}>
              Go back to the other
            </a>
          </div>
        </div>
      </Page>
    );
  }
  const passOn = table && <ChallengeButton link={table} />;
  return (
    <SoloPage title={TITLE} menu={passOn}>
      {table && isThisBoard && <PuzzleTable link={table} ending={{ next, actions: passOn }} />}
    </SoloPage>
  );
}

export default function Challenge({ text }: { readonly text: string }): JSX.Element {
  const [board] = useState(() => decodeBoard(text));
  if (board.ok) return <ChallengeTable board={board.value} />;
  return (
    <Refusal
      title={TITLE}
      message={board.refusal.message}
      route="set"
      instead="Play a puzzle of your own"
    />
  );
}
