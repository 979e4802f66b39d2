import './drill.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../../shell/Announcer.tsx';
import { href } from '../../../shell/address.ts';
import { setHistory } from '../history/history-slot.ts';
import { setDrill } from './drill-slot.ts';
import { Lesson } from './Lesson.tsx';
import { LESSONS } from './lessons.ts';
import { Onward } from './Onward.tsx';
import { Practice } from './Practice.tsx';

const RULE =
  'Three cards are a set when their number, shape, colour and fill are each all the same or all different.';

function goToLesson(lessons: number): void {
  setDrill.update((saved) => ({ ...saved, lessons }));
}

/** Lessons for a newcomer, and then practice. Someone who has won unaided starts at practice. */
export function Drill(): JSX.Element {
  const [justLearnt, setJustLearnt] = useState(false);
  const index = setDrill.value.lessons ?? (setHistory.value.bests.length > 0 ? LESSONS.length : 0);

  function finishLesson(): void {
    goToLesson(index + 1);
    if (index + 1 < LESSONS.length) return;
    setJustLearnt(true);
    announce(`Now you know Set. ${RULE}`);
  }

  if (index < LESSONS.length) {
    const skip = (): void => goToLesson(LESSONS.length);
    return <Lesson key={index} index={index} onDone={finishLesson} onSkip={skip} />;
  }
  if (!justLearnt) return <Practice onLearn={() => goToLesson(0)} />;
  return (
    <div class="paper stack drill-sheet">
      <h2>Now you know Set</h2>
      <p>{RULE}</p>
      <p>In a game, pick any two cards, work out their third, and see if it is on the table.</p>
      <div class="row">
        <Onward label="Practise" onClick={() => setJustLearnt(false)} />
        <a class="button" href={href('set')}>
          Play a puzzle
        </a>
      </div>
    </div>
  );
}
