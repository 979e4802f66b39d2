import type { JSX } from 'preact';
import * as v from 'valibot';
import { secureRandom } from '../../../core/random.ts';
import { classicBots } from '../../../set/bots.ts';
import { setClassic } from '../../../set/classic/game.ts';
import * as saves from '../../../words/compiled/text/set/saves.ts';
import { createSolo } from '../../play/solo.ts';
import { Page } from '../../shell/Page.tsx';
import { offerFocus } from '../board/focus.ts';
import { LazyRules } from '../lazy-rules.ts';
import Elsewhere from '../solo/Elsewhere.tsx';
import { SoloPage } from '../solo/SoloPage.tsx';
import { ClassicTable } from './ClassicTable.tsx';
import { NewClassic } from './NewClassic.tsx';

const TITLE = 'Classic Set';

const solo = createSolo({
  game: setClassic,
  name: 'set-classic',
  unreadable: saves.classic,
  note: v.null(),
  think: async (name, sight) => {
    const bot = classicBots[name];
    if (!bot) throw new Error(`There is no bot called ${name}.`);
    return bot(sight, secureRandom());
  },
  // A bot sets its own pace, by how hard its set is to see.
  paceMs: () => 0,
});

export function SoloClassic(): JSX.Element | null {
  const table = solo.table.value;
  if (table === undefined) return null;
  const choices = <NewClassic table={table} onStart={solo.start} />;
  if (table) {
    const change = (
      <button type="button" class="button" onClick={solo.discard}>
        Change game
      </button>
    );
    return (
      <SoloPage title={TITLE} gameId={table.id} menu={choices}>
        <ClassicTable link={table} ending={{ actions: change }} />
      </SoloPage>
    );
  }
  return (
    <Page title={TITLE} Rules={LazyRules}>
      <div class="paper stack set-sheet">
        <h2 ref={offerFocus} tabIndex={-1}>
          Choose your game
        </h2>
        {choices}
      </div>
      <div class="set-sheet">
        <Elsewhere />
      </div>
    </Page>
  );
}
