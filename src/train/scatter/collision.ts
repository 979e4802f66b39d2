/** A bone lying on the table: its centre, and its angle in radians from the x axis. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Every length in a scatter is measured in these units. At angle 0 the long side lies along x. */
export const TILE_WIDTH = 2;
export const TILE_HEIGHT = 1;

/** A bone that can be pushed about. It keeps its direction, which every test needs. */
export interface Body {
  x: number;
  y: number;
  angle: number;
  cos: number;
  sin: number;
}

/** How two bones overlap: moving the second by `depth` along the unit vector parts them. */
export interface Contact {
  readonly normal: Point;
  readonly depth: number;
  /** The corner that has gone in deepest. */
  readonly corner: Point;
}

export function bodyOf({ x, y, angle }: Pose): Body {
  return { x, y, angle, cos: Math.cos(angle), sin: Math.sin(angle) };
}

/** How far the bone reaches from its centre along a unit vector. */
export function reach(body: Body, x: number, y: number): number {
  const along = Math.abs(body.cos * x + body.sin * y);
  const across = Math.abs(body.cos * y - body.sin * x);
  return (along * TILE_WIDTH + across * TILE_HEIGHT) / 2;
}

/** The corner that lies furthest in a direction. */
export function cornerToward(body: Body, x: number, y: number): Point {
  const along = (Math.sign(body.cos * x + body.sin * y) * TILE_WIDTH) / 2;
  const across = (Math.sign(body.cos * y - body.sin * x) * TILE_HEIGHT) / 2;
  return {
    x: body.x + along * body.cos - across * body.sin,
    y: body.y + along * body.sin + across * body.cos,
  };
}

/**
 * The separating axis theorem: two rectangles are apart exactly when their shadows are apart on
 * one of the four directions of their sides. Bones nearer than `gap` count as touching.
 */
export function collide(one: Body, other: Body, gap: number): Contact | null {
  let depth = Infinity;
  let x = 0;
  let y = 0;
  let isSideOfOne = true;
  for (let axis = 0; axis < 4; axis++) {
    const { cos, sin } = axis < 2 ? one : other;
    const axisX = axis % 2 === 0 ? cos : -sin;
    const axisY = axis % 2 === 0 ? sin : cos;
    const apart = (other.x - one.x) * axisX + (other.y - one.y) * axisY;
    const overlap = reach(one, axisX, axisY) + reach(other, axisX, axisY) + gap - Math.abs(apart);
    if (overlap <= 0) return null;
    if (overlap < depth) {
      depth = overlap;
      x = apart < 0 ? -axisX : axisX;
      y = apart < 0 ? -axisY : axisY;
      isSideOfOne = axis < 2;
    }
  }
  const corner = isSideOfOne ? cornerToward(other, -x, -y) : cornerToward(one, x, y);
  return { normal: { x, y }, depth, corner };
}

/** How far a point is from the bone's outline, or 0 on the bone. */
export function distanceTo(body: Body, point: Point): number {
  const x = point.x - body.x;
  const y = point.y - body.y;
  return Math.hypot(
    Math.max(0, Math.abs(body.cos * x + body.sin * y) - TILE_WIDTH / 2),
    Math.max(0, Math.abs(body.cos * y - body.sin * x) - TILE_HEIGHT / 2),
  );
}
