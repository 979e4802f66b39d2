import './table.css';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../shell/Icon.tsx';
import { offerFocus } from '../board/focus.ts';
import type { SetLink } from './link.ts';
import { Clock, Tool } from './tools.tsx';
import type { Remark } from './use-play.ts';

/** Past this many characters, a remark is set smaller so that the cards need not move. */
const LONG_REMARK = 48;

interface Props {
  readonly link: SetLink;
  readonly remark: Remark;
  /** A small line under a short remark. */
  readonly detail?: string | undefined;
  readonly board: ComponentChildren;
  readonly tools: ComponentChildren;
  /** Once there is one, it stands in for the remark and the tools. */
  readonly finish: JSX.Element | null;
  /** Sets found and scores. */
  readonly children: ComponentChildren;
}

/** Sentence by sentence, with the name of each attribute standing out. */
function Reasons({ text }: { readonly text: string }): JSX.Element {
  return (
    <>
      {text.split(/(?<=\. )/).map((sentence) => {
        const split = sentence.indexOf(':') + 1 || sentence.length;
        return (
          <span key={sentence} class="set-reason">
            <b>{sentence.slice(0, split)}</b>
            {sentence.slice(split)}
          </span>
        );
      })}
    </>
  );
}

function Paused({ resume }: { readonly resume: () => void }): JSX.Element {
  return (
    <div class="set-paused">
      <p>The cards are hidden while the clock is stopped.</p>
      <button type="button" class="button primary large" ref={offerFocus} onClick={resume}>
        <Icon name="play" />
        Resume
      </button>
    </div>
  );
}

/** What every game of Set has: a line that says what is going on, the cards, a clock and tools. */
export function TableFrame({
  link,
  remark,
  detail,
  board,
  tools,
  finish,
  children,
}: Props): JSX.Element {
  const { pause } = link;
  const paused = !finish && !!pause?.on.value;
  const { text, tone } = paused ? { text: 'Paused', tone: undefined } : remark;
  const isLong = tone === 'bad' || text.length > LONG_REMARK;
  return (
    <div class="set-room">
      <div class="set-table" data-paused={paused} data-finished={!!finish}>
        {finish ?? (
          <div class="set-remark" data-tone={tone} data-long={isLong}>
            <p>{tone === 'bad' ? <Reasons text={text} /> : text}</p>
            {detail && !isLong && <p class="help">{detail}</p>}
          </div>
        )}
        <div class="set-felt">{paused ? <Paused resume={() => pause?.set(false)} /> : board}</div>
        <div class="set-side">{children}</div>
        {!finish && (
          <div class="set-tools">
            <Clock link={link} />
            <div class="set-tool-row" inert={paused}>
              {tools}
              {pause && <Tool icon="pause" label="Pause" onUse={() => pause.set(true)} />}
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
