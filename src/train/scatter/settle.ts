import {
  type Body,
  collide,
  cornerToward,
  type Point,
  type Pose,
  reach,
  TILE_HEIGHT,
  TILE_WIDTH,
} from './collision.ts';

export interface Area {
  readonly width: number;
  readonly height: number;
}

/** The least room left around a bone, so that neither rounding nor an outline closes it. */
export const GAP = 0.03;

/** Pushing further than needed ends in a few dozen sweeps what would otherwise creep on. */
const OVERSHOOT = 1.3;
const NUDGE = 0.04;

/** Well above a real bone's: ones that turn too readily end up in rows. */
const INERTIA = 2;

const NEAR_SQUARED = (Math.hypot(TILE_WIDTH, TILE_HEIGHT) + 2 * GAP) ** 2;

/** Moves the bone along a unit vector. A push off its centre turns it too. */
export function push(body: Body, at: Point, x: number, y: number, distance: number): void {
  const lever = (at.x - body.x) * y - (at.y - body.y) * x;
  const slide = distance / (1 + (lever * lever) / INERTIA);
  body.x += x * slide;
  body.y += y * slide;
  body.angle += (lever * slide) / INERTIA;
  body.cos = Math.cos(body.angle);
  body.sin = Math.sin(body.angle);
}

function pushFromEdge(body: Body, inX: number, inY: number, room: number): boolean {
  const depth = reach(body, inX, inY) + GAP - room;
  if (depth <= 0) return false;
  push(body, cornerToward(body, -inX, -inY), inX, inY, depth + NUDGE);
  return true;
}

function keepInside(body: Body, { width, height }: Area): boolean {
  const acrossX = pushFromEdge(body, 1, 0, body.x) || pushFromEdge(body, -1, 0, width - body.x);
  const acrossY = pushFromEdge(body, 0, 1, body.y) || pushFromEdge(body, 0, -1, height - body.y);
  return acrossX || acrossY;
}

function pushApart(one: Body, other: Body): boolean {
  if ((one.x - other.x) ** 2 + (one.y - other.y) ** 2 > NEAR_SQUARED) return false;
  const contact = collide(one, other, GAP);
  if (!contact) return false;
  const { normal, depth, corner } = contact;
  const share = (depth * OVERSHOOT + NUDGE) / 2;
  push(one, corner, -normal.x, -normal.y, share);
  push(other, corner, normal.x, normal.y, share);
  return true;
}

/**
 * Pushes bones apart until none overlaps another or the edge, and says whether that took at most
 * `sweeps`. Only the `disturbed` bones, and those they run into, are looked at.
 */
export function settle(
  bodies: readonly Body[],
  disturbed: readonly Body[],
  area: Area,
  sweeps: number,
): boolean {
  let restless = new Set(disturbed);
  for (let sweep = 0; sweep < sweeps && restless.size > 0; sweep++) {
    const moved = new Set<Body>();
    for (const body of restless) {
      for (const other of bodies) {
        if (other !== body && pushApart(body, other)) moved.add(other).add(body);
      }
      if (keepInside(body, area)) moved.add(body);
    }
    restless = moved;
  }
  return restless.size === 0;
}

export function poseOf({ x, y, angle }: Body): Pose {
  return { x, y, angle };
}
