import { describe, expect, test } from 'vitest';
import { PALETTE_NAMES, PALETTES, type PaletteName } from './palettes.ts';

type Matrix = number[][];

/**
 * Full dichromacy, applied to linear RGB. From Machado, Oliveira and Fernandes, "A
 * Physiologically-based Model for Simulation of Color Vision Deficiency" (IEEE TVCG, 2009).
 */
const VISION = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** Björn Ottosson's Oklab, in which black and white lie 1 apart. */
const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

const WELL_APART = 0.18;

function times(matrix: Matrix, vector: number[]) {
  return matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * vector[index]!, 0));
}

function linear(hex: string) {
  return [1, 3, 5]
    .map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
}

function asSeen(hex: string, vision: keyof typeof VISION) {
  const light = times(VISION[vision], linear(hex)).map((part) => Math.min(1, Math.max(0, part)));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

function closestPair(name: PaletteName, vision: keyof typeof VISION) {
  const seen = Object.values(PALETTES[name]).map((ink) => asSeen(ink, vision));
  const gaps = seen.map((one, index) =>
    Math.hypot(...one.map((part, axis) => part - seen[(index + 1) % 3]![axis]!)),
  );
  return Math.min(...gaps);
}

test.each([
  ['dark-red', 'protanopia'],
  ['dark-red', 'deuteranopia'],
  ['dark-red', 'tritanopia'],
  ['dark-green', 'deuteranopia'],
  ['dark-blue', 'tritanopia'],
] as const)('the %s palette keeps its inks apart under %s', (name, vision) => {
  expect(closestPair(name, vision)).toBeGreaterThan(WELL_APART);
});

test('the simulation shows why the standard palette is not enough', () => {
  expect(closestPair('standard', 'deuteranopia')).toBeLessThan(WELL_APART / 2);
  expect(closestPair('standard', 'tritanopia')).toBeLessThan(WELL_APART);
});

describe.each(PALETTE_NAMES)('the %s palette', (name) => {
  const inks = PALETTES[name];

  test('is clear to typical sight', () => {
    expect(closestPair(name, 'typical')).toBeGreaterThan(0.3);
  });

  test('has the hues that the colour words promise', () => {
    const pure = { red: '#ff0000', green: '#00ff00', blue: '#0000ff' };
    const degrees = (hex: string) => {
      const [, a, b] = asSeen(hex, 'typical');
      return (Math.atan2(b!, a!) * 180) / Math.PI;
    };
    for (const word of ['red', 'green', 'blue'] as const) {
      expect(Math.abs(degrees(inks[word]) - degrees(pure[word])), word).toBeLessThan(10);
    }
  });

  test('has a contrast of 3 to 1 with the card', () => {
    for (const ink of Object.values(inks)) {
      const [luminance] = times([[0.2126, 0.7152, 0.0722]], linear(ink));
      expect(1.05 / (luminance! + 0.05), ink).toBeGreaterThanOrEqual(3);
    }
  });
});
