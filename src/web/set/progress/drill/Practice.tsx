import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../../core/list.ts';
import { secureRandom } from '../../../../core/random.ts';
import type { Card } from '../../../../set/card.ts';
import { kindName } from '../../../../set/explain.ts';
import { cardList } from '../../../../set/phrases.ts';
import { announce } from '../../../shell/Announcer.tsx';
import { href } from '../../../shell/address.ts';
import { playSound } from '../../../shell/sound.ts';
import { CardRow } from '../../cards/Card.tsx';
import { setHistory } from '../history/history-slot.ts';
import { shortTime } from '../review/captions.ts';
import { type Sight, sightByKind } from '../sight.ts';
import { setDrill } from './drill-slot.ts';
import { Onward } from './Onward.tsx';
import { Reasons, tellReasons } from './Reasons.tsx';
import { Riddle } from './Riddle.tsx';
import { answered, askerFor, newRound, ROUND_LENGTH, type Round, typicalMs } from './round.ts';

function summaryOf(round: Round): string {
  const right = round.answers.filter(({ firstTry }) => firstTry).length;
  return `${right} of ${ROUND_LENGTH} right first time, in about ${shortTime(typicalMs(round))} each.`;
}

function aimOf(sights: readonly Sight[]): string {
  const slowest = at(
    sights.toSorted((one, other) => one.ease - other.ease),
    0,
  );
  return slowest.finding === 'slow'
    ? `Expect more of the sets that you are slow to see: ${kindName(at(slowest.kinds, 0))}.`
    : 'The kinds of set that you overlook in games, or miss here, come up more often.';
}

function Summary({ round, onAgain }: { readonly round: Round; onAgain(): void }): JSX.Element {
  return (
    <div class="paper stack drill-sheet">
      <h2>Round finished</h2>
      <p>{summaryOf(round)}</p>
      <p class="help">Your longest run of right answers is {setDrill.value.bestRun}.</p>
      <div class="row">
        <Onward label="Another round" onClick={onAgain} />
        <a class="button" href={href('set')}>
          Play a puzzle
        </a>
      </div>
    </div>
  );
}

export function Practice({ onLearn }: { readonly onLearn: () => void }): JSX.Element {
  const { recent } = setHistory.value;
  const sights = useMemo(() => sightByKind(recent.flatMap(({ choices }) => choices)), [recent]);
  const ask = askerFor(sights, secureRandom());
  const [round, setRound] = useState(() => newRound(ask));
  const { question, tried, answers, run } = round;
  const askedAt = useRef(0);
  useLayoutEffect(() => {
    askedAt.current = performance.now();
  }, [question]);

  function onPick(card: Card): void {
    const next = answered(round, card, performance.now() - askedAt.current, ask);
    setRound(next);
    if (next.run > setDrill.value.bestRun) setDrill.set({ ...setDrill.value, bestRun: next.run });
    if (next.tried.length > 0) {
      tellReasons({ pair: question.pair, chosen: card });
      return;
    }
    const isOver = next.answers.length === ROUND_LENGTH;
    playSound(isOver ? 'finish' : 'right');
    announce(`Right. ${isOver ? summaryOf(next) : `Next: ${cardList(next.question.pair)}.`}`);
  }

  if (answers.length === ROUND_LENGTH) {
    return <Summary round={round} onAgain={() => setRound(newRound(ask, round))} />;
  }
  const wrong = tried.at(-1);
  const before = answers.at(-1);
  const intro = (
    <div class="drill-verdict">
      <h2>
        Question {answers.length + 1} of {ROUND_LENGTH}
      </h2>
      {run > 1 && <p>{run} in a row</p>}
    </div>
  );
  return (
    <Riddle question={question} tried={tried} onPick={onPick} intro={intro}>
      {wrong !== undefined && <Reasons pair={question.pair} chosen={wrong} />}
      {wrong === undefined && before && (
        <p key={answers.length} class="paper drill-note drill-last">
          <b>Right, in {shortTime(before.ms)}</b>
          <CardRow cards={before.set} />
        </p>
      )}
      {wrong === undefined && !before && <p>{aimOf(sights)}</p>}
      <button type="button" class="button" onClick={onLearn}>
        Take the lessons
      </button>
    </Riddle>
  );
}
