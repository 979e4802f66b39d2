import type { JSX } from 'preact';
import { unwrap } from '../../../core/result.ts';
import { readHand } from '../../../train/hand/read.ts';
import type { Tile } from '../../../train/tile.ts';
import { Domino } from '../art/Domino.tsx';
import { Hub } from './Hub.tsx';
import { Lane, Picture } from './Picture.tsx';

interface Lesson {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly picture: JSX.Element;
}

function tiles(text: string): Tile[] {
  return unwrap(readHand(text));
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'The trains',
    paragraphs: [
      'Each round starts with a double in the middle, called the engine. Everyone is dealt a hand, and the other tiles lie face down in the boneyard.',
      'Every player has a train of their own. One more, the Mexican train, is for everybody. All of them start from the number on the engine.',
    ],
    picture: (
      <Picture caption="The engine is the double 6, so every train starts with a 6.">
        <Hub />
      </Picture>
    ),
  },
  {
    title: 'Your first turn',
    paragraphs: [
      'Start your own train, and keep adding to it for as long as you like. Tiles join where their numbers match.',
      'This is the only turn in which you can lay a whole row, so look for a long one. If you cannot start, draw a tile.',
    ],
    picture: (
      <Picture caption="Three tiles in one turn. This train now needs a 4.">
        <Lane name="You" tiles={tiles('6-3 3-5 5-4')} />
      </Picture>
    ),
  },
  {
    title: 'Every turn after that',
    paragraphs: [
      'Play one tile: on your own train, on the Mexican train, or on any train with a marker. If you can play, you must.',
    ],
    picture: (
      <Picture caption="You may play a 3, a 2 or a 5. Ann's train has no marker, so it is hers alone.">
        <Lane name="You" tiles={tiles('6-3')} note="Yours" />
        <Lane name="Mexican" tiles={tiles('6-2')} note="For all" />
        <Lane name="Bo" tiles={tiles('6-5')} marked note="Open" />
        <Lane name="Ann" tiles={tiles('6-1')} note="Closed" />
      </Picture>
    ),
  },
  {
    title: 'When nothing fits',
    paragraphs: [
      'Draw one tile from the boneyard, and play it if it fits. If it does not, or none is left, you pass and a marker goes on your train.',
      'Anyone may then play there. The marker comes off only when you play on your train yourself.',
    ],
    picture: (
      <Picture caption="The little locomotive is the marker.">
        <div class="train-rules-lane" role="img" aria-label="The boneyard, face down">
          <b>Boneyard</b>
          {[-14, 9, -5].map((angle) => (
            <Domino key={angle} tile={null} angle={angle} />
          ))}
        </div>
        <Lane name="You" tiles={tiles('6-3 3-5')} marked />
      </Picture>
    ),
  },
  {
    title: 'Doubles',
    paragraphs: [
      'After your first turn, a double means that you play another tile at once, on any train you may use. Draw if you need to.',
      'A double left at the end of a train holds everyone up: the next player must cover it, whoever owns that train. If they cannot, even after drawing, they get a marker and the next player tries. With several, the oldest comes first.',
      'If every other tile with its number is already on the table, a double cannot be covered, and is just an ordinary tile.',
    ],
    picture: (
      <Picture caption="Doubles lie crosswise. A tile with a 4 covers this one, and play goes on.">
        <Lane name="Open" tiles={tiles('6-4 4-4')} note="Needs a 4" />
        <Lane name="Covered" tiles={tiles('6-4 4-4 4-1')} />
      </Picture>
    ),
  },
  {
    title: 'Scoring',
    paragraphs: [
      'A round ends when someone plays their last tile, or when the boneyard is empty and nobody can play. Everyone gets their first turn before it can end.',
      'You score the pips left in your hand. The next round uses the next double down, and the lowest total after the last round wins. In a tie, more rounds of zero wins.',
    ],
    picture: (
      <Picture caption="Points are bad, so get rid of heavy tiles when you can.">
        <Lane name="Ann" tiles={tiles('5-6 4-2')} note="17 points" />
        <Lane name="Bo" tiles={tiles('0-3')} note="3 points" />
        <Lane name="You" tiles={[]} note="Out: 0 points" />
      </Picture>
    ),
  },
];
