import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { secureRandom } from '../../../core/random.ts';
import * as saves from '../../../words/compiled/text/train/saves.ts';
import { PACES } from '../../play/paces.ts';
import { createSolo } from '../../play/solo.ts';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';
import { trainScreens } from '../screens.ts';
import { isUnfinished, onThisDevice } from '../solo.ts';
import { TrainTable } from '../table/TrainTable.tsx';
import { FIRST_CONFIG, firstGame, teacher } from './first-game.ts';
import { lessonFor, TEACHER_NAME } from './lessons.ts';

const solo = createSolo({
  ...onThisDevice,
  game: firstGame,
  name: 'train-learn',
  unreadable: saves.lesson,
  think: async (_, sight) => teacher(sight, secureRandom()),
  // There is something to read at every move.
  paceMs: () => onThisDevice.paceMs() && PACES.slow,
});

function start(): void {
  const players = [
    { name: 'Learner', bot: null },
    { name: TEACHER_NAME, bot: 'greedy' },
  ];
  void solo.start({ config: FIRST_CONFIG, players, note: null });
}

void solo.resumed.then(() => isUnfinished(solo.table.value) || start());

/** After the lesson, the next game is a real one. */
const link = computed(
  () =>
    solo.table.value && { ...solo.table.value, again: () => location.assign(href('train?quick')) },
);

export function LearnPage(): JSX.Element {
  return (
    <Page title="Your first game" Rules={trainScreens.Rules} fill>
      {link.value && (
        <TrainTable link={link.value} guide={(view) => lessonFor(view).text}>
          <button type="button" class="button" onClick={start}>
            Start the lesson again
          </button>
        </TrainTable>
      )}
    </Page>
  );
}
