import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import { encodeBoard } from '../../../set/link.ts';
import { clockTime } from '../../../set/phrases.ts';
import type { PuzzleTypes } from '../../../set/puzzle/types.ts';
import type { TableLink } from '../../play/link.ts';
import { ShareButton } from '../solo/ShareButton.tsx';

export default function ChallengeButton({
  link,
}: {
  readonly link: TableLink<PuzzleTypes>;
}): JSX.Element {
  const { cards, total, solvers, practice } = link.snapshot.value.view;
  const { end, hints } = solvers[0] ?? {};
  const isFair = end?.outcome === 'solved' && hints === 0 && !practice;
  const boast = isFair ? ` It took me ${clockTime(end.elapsed)}.` : '';
  return (
    <ShareButton
      label="Challenge a friend"
      title="Send this board"
      text={`Can you find ${counted(total, 'set')} in this Set puzzle?${boast}`}
      route={`set?board=${encodeBoard(cards)}`}
    />
  );
}
