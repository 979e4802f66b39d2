import { useRef, useState } from 'preact/hooks';
import { openEnd, type Play, type TrainId } from '../../../train/board.ts';
import { checkAction, legalActions, legalPlays } from '../../../train/legal.ts';
import { sameTile, type Tile, tileText } from '../../../train/tile.ts';
import type { TrainAction, TrainTypes, TrainView } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';
import { playSound } from '../../shell/sound.ts';
import { type Arrangement, fitted, placeOf, plannedTrain } from '../hand/arrangement.ts';
import { keepRack, rackOf } from '../hand/racks-slot.ts';
import { drafted, isOpening } from './opening.ts';

export interface Note {
  readonly text: string;
  readonly tone: 'refusal' | 'advice';
}

/** One player's side of a table: what they see, what they hold, and all that they can do. */
export interface Playing {
  /** With the unconfirmed opening laid. */
  readonly view: TrainView;
  readonly draft: readonly Tile[];
  /** The whole hand, drafted tiles too, so that one taken back returns to its place. */
  readonly order: Arrangement;
  /** What lies in the rack. */
  readonly shown: Arrangement;
  readonly planned: readonly Tile[];
  readonly plays: readonly Play[];
  /** A move is on its way to the table, and no other can be made. */
  readonly sending: boolean;
  readonly mustDraw: boolean;
  readonly held: Tile | null;
  /** Shown until the table moves on. */
  readonly note: Note | null;
  hold(tile: Tile | null): void;
  tell(text: string, tone: Note['tone']): void;
  arrange(order: Arrangement): void;
  /** Whether the move was legal. */
  play(tile: Tile, train: TrainId): boolean;
  draw(bone?: number): void;
  redraft(draft: readonly Tile[]): void;
  confirm(): void;
}

export function usePlay(link: TableLink<TrainTypes>): Playing {
  const { view: real, position } = link.snapshot.value;
  const rack = rackOf(`${link.id}:${real.seat}`, real.round);
  const { view, plays: unsent, needsPass } = drafted(real, rack.draft);
  const draft = unsent.map(({ tile }) => tile);
  const order = fitted(rack.order, real.hand);
  const shown = fitted(order, view.hand).filter((place, index) => place !== 'gap' || index > 0);
  const hand = `${rack.owner}:${rack.round}`;
  const moment = useRef('');
  moment.current = `${hand}:${position}:${rack.draft.length}`;
  const [chosen, choose] = useState<{ tile: Tile; hand: string } | null>(null);
  const [told, setTold] = useState<{ note: Note; moment: string } | null>(null);
  const busy = useRef(false);
  const [sending, showSending] = useState(false);

  function hold(tile: Tile | null): void {
    choose(tile && { tile, hand });
    if (told?.note.tone === 'refusal') setTold(null);
  }

  function tell(text: string, tone: Note['tone']): void {
    setTold({ note: { text, tone }, moment: moment.current });
    announce(text);
    if (tone === 'refusal') playSound('wrong');
  }

  function allows(action: TrainAction): boolean {
    const checked = checkAction(view, action);
    if (busy.current) tell('Your last move is still on its way.', 'advice');
    else if (!checked.ok) tell(checked.refusal.message, 'refusal');
    return checked.ok && !busy.current;
  }

  /** Sends in order, and stops at a refusal. */
  async function send(actions: readonly TrainAction[]): Promise<void> {
    busy.current = true;
    // A table on this device answers before this fires, which spares two renders.
    const timer = setTimeout(showSending, 0, true);
    for (const action of actions) {
      const reply = await link.act(action);
      if (reply.ok) continue;
      tell(reply.refusal.message, 'refusal');
      break;
    }
    clearTimeout(timer);
    showSending(false);
    busy.current = false;
  }

  function redraft(next: readonly Tile[]): void {
    keepRack({ ...rack, draft: [...next] });
    choose(null);
    playSound('clack');
    announce(next.length > 0 ? `Your opening: ${next.map(tileText).join(', ')}.` : 'Taken back.');
  }

  return {
    view,
    draft,
    order,
    shown,
    planned:
      view.board && view.seat !== null ? plannedTrain(shown, openEnd(view.board, view.seat)) : [],
    plays: sending ? [] : legalPlays(view),
    sending,
    mustDraw: legalActions(view)[0]?.type === 'draw',
    held: chosen?.hand === hand && placeOf(shown, chosen.tile) >= 0 ? chosen.tile : null,
    note: told?.moment === moment.current ? told.note : null,
    hold,
    tell,
    redraft,
    arrange: (next) => keepRack({ ...rackOf(rack.owner, rack.round), order: [...next] }),
    play: (tile, train) => {
      const action: Play = { type: 'play', tile, train };
      if (!allows(action)) return false;
      if (isOpening(view)) redraft([...draft, tile]);
      else void send([action]);
      return true;
    },
    draw: (bone) => {
      const action: TrainAction = bone === undefined ? { type: 'draw' } : { type: 'draw', bone };
      if (allows(action)) void send([action]);
    },
    confirm: () => {
      if (!allows({ type: 'pass' })) return;
      void send(needsPass ? [...unsent, { type: 'pass' }] : unsent);
    },
  };
}

/** The trains that the held tile can go on or, with none held, that any tile can. */
export function litTrains({ plays, held }: Playing): TrainId[] {
  return plays.filter(({ tile }) => !held || sameTile(tile, held)).map(({ train }) => train);
}

/** Says why no end is lit, while the held tile fits nowhere and another would. */
export function misfitNote(playing: Playing): Note | null {
  const { held, plays } = playing;
  if (!held || plays.length === 0 || litTrains(playing).length > 0) return null;
  return { text: 'That tile cannot be played now. Try a glowing one.', tone: 'advice' };
}
