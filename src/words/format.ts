import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { LOCALE } from './compiled/locale.ts';

/** A message as data, so that whoever receives it can word it in their own language. */
export interface Phrase {
  /** Its place in the catalogue, such as `table.noSuchSeat`. */
  readonly key: string;
  readonly params?: Params;
  /** Its wording where it was made, for a reader who does not know the key. */
  readonly text: string;
}

/** What may fill a gap. A list reads "a, b and c", and `anyOf` reads "a, b or c". */
export type Value =
  string | number | Phrase | readonly Value[] | { readonly anyOf: readonly Value[] };

export type Params = Readonly<Record<string, Value | boolean>>;

/** Makes an element of what a message has between `<name>` and `</name>`. */
export type Tag<Element> = (parts: (string | Element)[]) => Element;

const formatterCache = new Map<string, unknown>();

/** An `Intl` formatter costs far more to make than to use. */
function cached<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
): (locale?: unknown, options?: Options) => Formatter {
  return (_locale, options) => {
    const key = Kind.name + JSON.stringify(options);
    if (!formatterCache.has(key)) formatterCache.set(key, new Kind(LOCALE, options));
    return formatterCache.get(key) as Formatter;
  };
}

const getListFormat = cached(Intl.ListFormat);
const formatters = {
  getDateTimeFormat: cached(Intl.DateTimeFormat),
  getNumberFormat: cached(Intl.NumberFormat),
  getPluralRules: cached(Intl.PluralRules),
};

/** A value as it reads in a gap. Use it for a list that stands alone, as in a table's cell. */
export function textOf(value: Value): string {
  if (typeof value !== 'object') return String(value);
  if ('text' in value) return value.text;
  const isChoice = 'anyOf' in value;
  const list = getListFormat(LOCALE, { type: isChoice ? 'disjunction' : 'conjunction' });
  return list.format((isChoice ? value.anyOf : value).map(textOf));
}

/** The rest of this file is for the compiled catalogue, whose types vouch for `params`. */
export function fill<Filled = string>(message: unknown, params: object): Filled {
  const values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === 'object' && !(value instanceof Date) ? textOf(value) : value,
  ]);
  const filled: FormatValues<string> = Object.fromEntries(values);
  return format(message as CompiledMessage, LOCALE, filled, { formatters }) as Filled;
}

export function phrase(key: string, message: unknown, params: Params): Phrase {
  return { key, params, text: fill(message, params) };
}
