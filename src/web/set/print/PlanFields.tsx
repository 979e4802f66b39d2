import type { JSX } from 'preact';
import { range } from '../../../core/list.ts';
import { capitalised } from '../../../core/words.ts';
import {
  CARD_COUNTS,
  possibleDifficulties,
  possibleSetCounts,
} from '../../../set/generate/recipe.ts';
import { PAPERS, PER_PAGE, TITLE_LIMIT } from '../../../set/print/worksheet.ts';
import { Choice, Toggle } from '../../shell/fields.tsx';
import type { Plan } from './plan.ts';

/** Enough for a class to have a different sheet each. */
const MOST_PAGES = 35;

interface Props {
  readonly plan: Plan;
  readonly onChange: (change: Partial<Plan>) => void;
}

interface CountProps extends Props {
  readonly name: 'cards' | 'sets' | 'pages';
  readonly counts: readonly number[];
}

function Count({ name, counts, plan, onChange }: CountProps): JSX.Element {
  return (
    <label class="field">
      {capitalised(name)}
      <select
        value={plan[name]}
        onChange={(event) => onChange({ [name]: Number(event.currentTarget.value) })}
      >
        {counts.map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </label>
  );
}

export function PuzzleFields(props: Props): JSX.Element {
  const { plan, onChange } = props;
  const grades = possibleDifficulties(plan.cards, plan.sets);
  return (
    <>
      <div class="print-counts">
        <Count {...props} name="cards" counts={range(CARD_COUNTS.max + 1).slice(CARD_COUNTS.min)} />
        <Count {...props} name="sets" counts={possibleSetCounts(plan.cards)} />
        <Count {...props} name="pages" counts={range(MOST_PAGES + 1).slice(1)} />
      </div>
      <Choice
        label="Difficulty (an estimate)"
        options={[undefined, ...grades].map((value) => ({
          value,
          label: capitalised(value ?? 'any'),
        }))}
        value={plan.difficulty}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Choice
        label="Puzzles on a page"
        options={PER_PAGE.map((value) => ({ value, label: value }))}
        value={plan.perPage}
        onChange={(perPage) => onChange({ perPage })}
      />
    </>
  );
}

export function SheetFields({ plan, onChange }: Props): JSX.Element {
  return (
    <>
      <Choice
        label="Paper"
        options={PAPERS.map((value) => ({ value, label: capitalised(value) }))}
        value={plan.paper}
        onChange={(paper) => onChange({ paper })}
      />
      <Choice
        label="Answers"
        options={[
          { value: 'pages', label: 'Own page' },
          { value: 'foot', label: 'At the foot' },
          { value: 'none', label: 'None' },
        ]}
        value={plan.key}
        onChange={(key) => onChange({ key })}
      />
      <Toggle
        label="Black ink only"
        help="Every card names its colour, either way."
        checked={plan.blackAndWhite ?? false}
        onChange={(blackAndWhite) => onChange({ blackAndWhite })}
      />
      <label class="field">
        Title
        <input
          value={plan.title}
          maxLength={TITLE_LIMIT}
          placeholder="Set puzzle"
          onInput={(event) => onChange({ title: event.currentTarget.value })}
        />
      </label>
    </>
  );
}
