import type { GameTypes, Seat } from '../../core/game.ts';
import type { GameId } from '../../protocol/constants.ts';
import type { Agent } from '../../table/log.ts';
import type { GameScreens } from '../play/link.ts';

/** A game's screens, and its events in words. */
export interface Kit<T extends GameTypes = GameTypes> extends GameScreens<T> {
  sentence(
    event: T['event'],
    audience: { names: readonly string[]; you: Seat | null },
    by?: Agent,
  ): string;
}

/** The table only passes a game's data from its server to its screens, so any game will do. */
function anyGame<T extends GameTypes>(screens: GameScreens<T>, sentence: Kit<T>['sentence']): Kit {
  return { ...screens, sentence } as unknown as Kit;
}

const LOADERS: Readonly<Record<GameId, () => Promise<Kit>>> = {
  'mexican-train': async () => {
    const [{ trainScreens }, { eventSentence }] = await Promise.all([
      import('../train/screens.ts'),
      import('../../train/sentences.ts'),
    ]);
    return anyGame(trainScreens, eventSentence);
  },
  'set-puzzle': async () => {
    const [{ raceScreens }, { puzzleSentence }] = await Promise.all([
      import('../set/race-screens.ts'),
      import('../../set/puzzle/sentences.ts'),
    ]);
    return anyGame(raceScreens, puzzleSentence);
  },
  'set-classic': async () => {
    const [{ classicScreens }, { classicSentence }] = await Promise.all([
      import('../set/classic-screens.ts'),
      import('../../set/classic/sentences.ts'),
    ]);
    return anyGame(classicScreens, classicSentence);
  },
};

/** `null` if the scripts could not be fetched. */
export function loadKit(game: GameId): Promise<Kit | null> {
  return LOADERS[game]().catch(() => null);
}
