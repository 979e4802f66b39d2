import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { quoted } from '../../core/input.ts';
import { phraseOf, type RefusalError, refusalError } from '../../core/result.ts';
import { parse } from '../../core/schema.ts';
import { trainBots } from '../../train/bots/index.ts';
import type { TrainBot } from '../../train/bots/simple.ts';
import { checkAction } from '../../train/legal.ts';
import { actionSchema } from '../../train/schemas.ts';
import * as say from '../../words/compiled/phrases/cli/train.ts';
import { type Phrase, textOf } from '../../words/format.ts';

export const BOT_NAMES = textOf(Object.keys(trainBots));

const EXAMPLE = "{ action: { type: 'pass' } }";

function failure(why: Phrase): RefusalError {
  return refusalError('bad-bot', why);
}

/** "TypeError: x is not a function (line 3)", with the line if it lies in the bot's own file. */
function describe(error: unknown, url: string): Phrase | string {
  const place = error instanceof Error ? error.stack?.split(`${url}:`)[1] : undefined;
  const line = place?.match(/^\d+/)?.[0];
  const text = String(error).slice(0, 300);
  return line ? say.errorOnLine({ error: text, line }) : text;
}

/** Someone's own bot: it gets a copy of its sight, and its answer is checked. */
function supervised(bot: TrainBot, path: string, url: string): TrainBot {
  return (sight, random) => {
    const who = { round: sight.view.round + 1, path };
    let decision: unknown;
    try {
      decision = bot(structuredClone(sight), random);
    } catch (error) {
      throw failure(say.botThrew({ ...who, error: describe(error, url) }));
    }
    if (decision instanceof Promise) {
      decision.catch(() => {});
      throw failure(say.botIsAsync(who));
    }
    if (typeof decision !== 'object' || decision === null || !('action' in decision)) {
      throw failure(say.botGaveNoAction({ ...who, example: EXAMPLE }));
    }
    const action = parse(actionSchema, decision.action, say.botsAction(who));
    if (!action.ok) throw failure(phraseOf(action.refusal));
    const legal = checkAction(sight.view, action.value);
    if (legal.ok) return { action: action.value };
    const move = JSON.stringify(action.value);
    throw failure(say.botWasRefused({ ...who, action: move, refusal: phraseOf(legal.refusal) }));
  };
}

/** One of our bots by name, or the default export of the module at a path. */
export async function loadBot(name: string): Promise<TrainBot> {
  const known = Object.hasOwn(trainBots, name) && trainBots[name];
  if (known) return known;
  if (!/[./\\]/.test(name)) {
    throw failure(say.noSuchEntrant({ name: quoted(name), bots: BOT_NAMES }));
  }
  const file = existsSync(name) ? statSync(name) : null;
  if (!file?.isFile()) {
    throw failure((file ? say.botIsFolder : say.botIsMissing)({ path: name }));
  }
  const url = pathToFileURL(realpathSync(name)).href;
  const module: { default?: unknown } = await import(url).catch((error: unknown) => {
    throw failure(say.botIsBroken({ path: name, error: describe(error, url) }));
  });
  if (typeof module.default !== 'function') {
    throw failure(say.botIsNoFunction({ path: name }));
  }
  return supervised(module.default as TrainBot, name, url);
}
