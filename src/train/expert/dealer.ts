import { range } from '../../core/list.ts';
import { type Random, shuffled } from '../../core/random.ts';
import { toggle } from '../planner/graph.ts';
import { HIGHEST_NUMBER, type Tile, tileIndex, tilesUpTo } from '../tile.ts';
import type { Beliefs, Slot } from './inference.ts';
import type { Position } from './position.ts';

const TILES = tilesUpTo(HIGHEST_NUMBER);
const WARM_UP_SWEEPS = 20;
const SWEEPS_PER_DEAL = 2;

/** Gives each slot a tile that is not ruled out (by augmenting paths), and puts the rest after. */
function firstDeal(slots: readonly Slot[], faces: readonly number[]): number[] {
  const holders = new Map<number, number>();
  const dealt: number[] = [];
  const fill = (slot: number, tried: Set<number>): boolean => {
    const allowed = faces.filter((face) => slots[slot]!.odds[face]! > 0);
    const face =
      allowed.find((free) => !holders.has(free)) ??
      allowed.find((held) => !tried.has(held) && fill(holders.get(held)!, tried.add(held)));
    if (face === undefined) return false;
    holders.set(face, slot);
    dealt[slot] = face;
    return true;
  };
  for (const slot of range(slots.length)) {
    if (!fill(slot, new Set())) throw new Error('No deal agrees with the moves seen.');
  }
  return [...dealt, ...faces.filter((face) => !holders.has(face))];
}

/**
 * Imagines where the unseen tiles are, each deal about as often as the beliefs make it likely.
 * It walks from one deal to the next by swapping tiles (the Metropolis method), so unlike
 * shuffling and checking, it is no slower when much is known.
 */
export class Dealer {
  readonly #slots: readonly Slot[];
  readonly #random: Random;
  /** A `tileIndex` for each slot, and then for each bone. */
  readonly #faces: number[];
  readonly #boneyard: Tile[];

  constructor({ slots, unseen }: Beliefs, random: Random) {
    this.#slots = slots;
    this.#random = random;
    this.#faces = firstDeal(slots, shuffled(unseen.map(tileIndex), random));
    this.#boneyard = unseen.slice(slots.length);
    this.#mix(WARM_UP_SWEEPS);
  }

  /** Fills the boneyard, and every hand but that of the seat to move. */
  deal(position: Position): void {
    const slots = this.#slots;
    const faces = this.#faces;
    const boneyard = this.#boneyard;
    this.#mix(SWEEPS_PER_DEAL);
    for (let seat = 0; seat < position.seats; seat++) {
      if (seat !== position.seat) position.hands[seat]!.fill(0);
    }
    for (let slot = 0; slot < slots.length; slot++) {
      const tile = TILES[faces[slot]!]!;
      toggle(position.hands[slots[slot]!.seat]!, tile[0], tile[1]);
    }
    for (let bone = 0; bone < boneyard.length; bone++) {
      const place = this.#below(bone + 1);
      boneyard[bone] = boneyard[place]!;
      boneyard[place] = TILES[faces[slots.length + bone]!]!;
    }
    position.boneyard = boneyard;
  }

  /** Quicker than `random.below`, and as good as unbiased for limits this small. */
  #below(limit: number): number {
    return (this.#random.fraction() * limit) | 0;
  }

  #mix(sweeps: number): void {
    const slots = this.#slots;
    const faces = this.#faces;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let slot = 0; slot < slots.length; slot++) {
        const other = this.#below(faces.length);
        const mine = faces[slot]!;
        const theirs = faces[other]!;
        const { odds } = slots[slot]!;
        const otherOdds = other < slots.length ? slots[other]!.odds : null;
        const before = odds[mine]! * (otherOdds ? otherOdds[theirs]! : 1);
        const after = odds[theirs]! * (otherOdds ? otherOdds[mine]! : 1);
        if (after < before && this.#random.fraction() * before >= after) continue;
        faces[slot] = theirs;
        faces[other] = mine;
      }
    }
  }
}
