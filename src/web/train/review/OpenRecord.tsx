import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { at } from '../../../core/list.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import { faultText } from '../../../train/record/fault.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { verifyRecord } from '../../../train/record/verify.ts';
import { winnersOf } from '../../../train/scoring.ts';
import { winnerSentence } from '../../../train/sentences.ts';
import { announce } from '../../shell/Announcer.tsx';
import { href } from '../../shell/address.ts';
import { FileButton } from '../../shell/files.tsx';
import { onlySeat, trainHistory } from '../history/history-slot.ts';
import { trainRecords } from '../history/records-slot.ts';
import { GameReview } from './GameReview.tsx';
import { distinctNames } from './names.ts';
import { readRecordFile } from './record-file.ts';

interface Opened {
  readonly records: readonly GameRecord[];
  readonly index: number;
  readonly you: Seat | null;
  /** Different for each file opened, so that the review starts afresh. */
  readonly serial: number;
}

/** The game of the history that the address names, if it names one. */
function fromHistory(): Result<Opened | null> {
  const id = new URLSearchParams(location.search).get('game');
  if (id === null) return ok(null);
  const kept = trainRecords.value.find((each) => each.id === id);
  if (!kept) return refuse('not-kept', 'The moves of that game are not kept on this device.');
  const verdict = verifyRecord(kept.record);
  if (!verdict.valid) return refuse('broken-record', `That game is damaged. ${faultText(verdict)}`);
  const summary = trainHistory.value.find((game) => game.id === id);
  return ok({
    records: [verdict.record],
    index: 0,
    you: summary ? onlySeat(summary) : null,
    serial: 0,
  });
}

function resultSentence({ seats, rounds, totals }: GameRecord, you: Seat | null): string {
  const scores = rounds.map((round) => round.scores);
  const cast = { names: distinctNames(seats), you };
  return winnerSentence(winnersOf(scores, seats.length), Math.min(...totals), cast);
}

function Game({ opened, onIndex }: { opened: Opened; onIndex(index: number): void }): JSX.Element {
  const { records, index, you, serial } = opened;
  const record = at(records, index);
  return (
    <div class="paper stack">
      <div>
        <h2>{resultSentence(record, you)}</h2>
        <p class="help">
          Double-{record.set}, {record.seats.length} players,{' '}
          {counted(record.rounds.length, 'round')}
        </p>
      </div>
      {records.length > 1 && (
        <label class="train-review-select">
          Game
          <select value={index} onChange={({ currentTarget }) => onIndex(+currentTarget.value)}>
            {records.map((_, each) => (
              <option key={each} value={each}>
                {each + 1} of {records.length}
              </option>
            ))}
          </select>
        </label>
      )}
      <GameReview key={`${serial} ${index}`} record={record} you={you} focus="game" />
    </div>
  );
}

/** A game from the history or from a file. A file that is refused leaves the open game as it is. */
export function OpenRecord(): JSX.Element {
  const [first] = useState(fromHistory);
  const [opened, setOpened] = useState(first.ok ? first.value : null);
  const [problem, setProblem] = useState(first.ok ? '' : first.refusal.message);
  const [checked, setChecked] = useState(0);
  const latest = useRef(0);
  const open = async (file: File): Promise<void> => {
    const serial = ++latest.current;
    const records = await readRecordFile(file, (count) => {
      if (serial === latest.current) setChecked(count);
    });
    if (serial !== latest.current) return;
    setChecked(0);
    setProblem(records.ok ? '' : `${file.name} cannot be opened. ${records.refusal.message}`);
    if (!records.ok) return;
    setOpened({ records: records.value, index: 0, you: null, serial });
    announce(`Opened ${file.name}. ${resultSentence(at(records.value, 0), null)}`);
    scrollTo(0, 0);
  };
  return (
    <>
      {opened && <Game opened={opened} onIndex={(index) => setOpened({ ...opened, index })} />}
      <div key="chooser" class="paper stack">
        <h2>{opened ? 'Another game' : 'Choose a game'}</h2>
        <p>
          Step through a game of Mexican Train with every hand face up, and hear what the coach
          makes of it. Take one of your own, or a file that was exported from Parlour.
        </p>
        <div class="row">
          <a class="button" href={href('train/history')}>
            Your games
          </a>
          <FileButton label="Import a game" accept=".json,.jsonl,.ndjson,.txt" onFile={open} />
        </div>
        {checked > 0 && <p class="help">Checking game {checked + 1}…</p>}
        <p class="problem train-review-problem" role="alert">
          {problem}
        </p>
      </div>
    </>
  );
}
