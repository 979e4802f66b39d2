import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../../shell/Icon.tsx';
import { flipTile, shiftTile, sortHand } from '../hand/rearrange.ts';
import { isOpening } from './opening.ts';
import type { Playing } from './use-play.ts';

interface ToolProps {
  readonly icon: IconName;
  /** In full, where the visible word is short for it. */
  readonly name?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

function Tool({ icon, name, onClick, children }: ToolProps): JSX.Element {
  return (
    <button type="button" class="button quiet train-tool" aria-label={name} onClick={onClick}>
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}

interface Props {
  readonly playing: Playing;
  readonly onDraw: () => void;
  readonly onPlan: () => void;
  readonly onHint: () => void;
}

/** The one thing that the turn is waiting for, where that is not a tile. */
function nextStep({ playing, onDraw }: Props): [string, () => void] | null {
  const { view, planned, draft } = playing;
  if (playing.sending) return null;
  if (playing.mustDraw) return ['Draw', onDraw];
  if (!isOpening(view)) return null;
  if (planned.length > 0 && draft.length === 0) {
    return ['Lay my train', () => playing.redraft(planned)];
  }
  return view.board?.turn.duty === 'extend' ? ['Done', playing.confirm] : null;
}

/** The buttons by the rack: for the held tile if there is one, and otherwise for the hand. */
export function Tools(props: Props): JSX.Element {
  const { playing, onPlan, onHint } = props;
  const { held, draft, view } = playing;
  const step = nextStep(props);
  // "Done" takes the place of "Lay my train".
  const followsPlan = draft.length > 0 && playing.order.includes('gap');
  return (
    <div class="train-tools">
      <div class="train-tools-either">
        <div inert={!held}>
          <Tool icon="back" name="Move left" onClick={() => held && shiftTile(playing, held, -1)}>
            Left
          </Tool>
          <Tool icon="flip" onClick={() => held && flipTile(playing, held)}>
            Flip
          </Tool>
          <Tool icon="next" name="Move right" onClick={() => held && shiftTile(playing, held, 1)}>
            Right
          </Tool>
        </div>
        <div inert={!!held}>
          <Tool icon="sort" onClick={() => sortHand(playing)}>
            Sort
          </Tool>
          {view.aids && (
            <>
              <Tool icon="plan" name="Plan my train" onClick={onPlan}>
                Plan<span class="train-tool-more"> my train</span>
              </Tool>
              <Tool icon="hint" onClick={onHint}>
                Hint
              </Tool>
            </>
          )}
        </div>
      </div>
      <div>
        {draft.length > 0 && !playing.sending && (
          <Tool icon="undo" onClick={() => playing.redraft(draft.slice(0, -1))}>
            Take back
          </Tool>
        )}
        {step && (
          <button
            key={step[0]}
            type="button"
            class={followsPlan ? 'button primary settles' : 'button primary'}
            onClick={step[1]}
          >
            {step[0]}
          </button>
        )}
      </div>
    </div>
  );
}
