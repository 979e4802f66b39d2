import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type BoardOptions, recipeFor } from '../../../set/generate/recipe.ts';
import type { PuzzleTypes } from '../../../set/puzzle/types.ts';
import * as saves from '../../../words/compiled/text/set/saves.ts';
import type { Setup } from '../../play/saved-game.ts';
import type { Solo } from '../../play/solo.ts';
import { lazy } from '../../shell/lazy.tsx';
import { setSettings } from '../settings-slot.ts';
import { SoloPage } from '../solo/SoloPage.tsx';
import { PuzzleTable } from './PuzzleTable.tsx';
import { alone, soloPuzzle, startIfEmpty } from './solo-puzzle.ts';

const NewPuzzle = lazy(() => import('./NewPuzzle.tsx'));
const ChallengeButton = lazy(() => import('./ChallengeButton.tsx'));

/** The chosen generator deals whenever it can make a board of this size. */
function setupFor(
  { cards, sets, difficulty }: BoardOptions,
  unshuffled: boolean,
): Setup<PuzzleTypes, null> {
  const options = { cards, sets, difficulty };
  const wished = unshuffled
    ? { ...options, unshuffled }
    : { ...options, method: setSettings.value.method };
  return alone(recipeFor(wished).ok ? wished : options, null);
}

/** Practice has a save of its own, so that it never disturbs a real puzzle. */
function open(practice: boolean): Solo<PuzzleTypes, null> {
  const solo = soloPuzzle({
    name: practice ? 'set-practice' : 'set-puzzle',
    unreadable: practice ? saves.practice : saves.puzzle,
    note: v.null(),
    next: ({ config }) => setupFor(config, practice),
  });
  void startIfEmpty(solo, setupFor({}, practice));
  return solo;
}

/** Opens straight on to a running puzzle: the saved one, or a new one. */
export function FreePuzzle({ practice }: { readonly practice: boolean }): JSX.Element {
  const [solo] = useState(() => open(practice));
  const table = solo.table.value;
  const menu = table && (
    <>
      {!practice && (
        <NewPuzzle table={table} onStart={(config) => solo.start(setupFor(config, false))} />
      )}
      <ChallengeButton link={table} />
    </>
  );
  return (
    <SoloPage title={practice ? 'Set practice' : 'Set puzzle'} gameId={table?.id} menu={menu}>
      {table && <PuzzleTable link={table} ending={{ actions: <ChallengeButton link={table} /> }} />}
    </SoloPage>
  );
}
