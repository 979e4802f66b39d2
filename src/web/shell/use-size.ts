import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Size {
  readonly width: number;
  readonly height: number;
  /** How much larger than usual the player has made the text. */
  readonly text: number;
}

/** An element's inner size, kept up to date. It is `null` until the element has been laid out. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    // One rem wide, so that a change of text size is noticed even where nothing else moves.
    const ruler = document.createElement('span');
    Object.assign(ruler.style, { position: 'absolute', width: '1rem' });
    element.append(ruler);
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      const text = ruler.offsetWidth / 16;
      if (width === 0) return;
      setSize((last) =>
        last?.width === width && last.height === height && last.text === text
          ? last
          : { width, height, text },
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(ruler);
    measure();
    return () => {
      observer.disconnect();
      ruler.remove();
    };
  }, [ref]);
  return size;
}
