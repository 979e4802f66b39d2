type Attributes = Readonly<Record<string, string | number>>;

/** Text that stays text, without the characters that XML cannot hold. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function rounded(number: number): number {
  return Math.round(number * 1000) / 1000;
}

/** `children` are markup already. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  const opening = `<${name}${written.join('')}`;
  return children.length === 0 ? `${opening}/>` : `${opening}>${children.join('')}</${name}>`;
}

export function text(words: string, attributes: Attributes): string {
  return element('text', attributes, escaped(words));
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export function placed(x: number, y: number, scale: number, ...children: string[]): string {
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})`;
  return element('g', { transform }, ...children);
}

/** Drawings of one size, in rows, as large as the box and `maxScale` allow. */
export function inGrid(items: readonly string[], item: Size, box: Box, maxScale: number): string {
  const scaleFor = (columns: number): number => {
    const rows = Math.ceil(items.length / columns);
    return Math.min(box.width / columns / item.width, box.height / rows / item.height, maxScale);
  };
  // Full rows look better than a ragged last one, and are worth a slightly smaller drawing.
  const merit = (columns: number): number =>
    scaleFor(columns) * (items.length % columns === 0 ? 1.2 : 1);
  const columns = items.reduce(
    (best, _, index) => (merit(index + 1) >= merit(best) ? index + 1 : best),
    1,
  );
  const scale = scaleFor(columns);
  const left = box.x + (box.width - columns * item.width * scale) / 2;
  const drawn = items.map((drawing, index) => {
    const x = left + (index % columns) * item.width * scale;
    return placed(x, box.y + Math.floor(index / columns) * item.height * scale, scale, drawing);
  });
  return drawn.join('');
}
