import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { RefusalError } from '../../core/result.ts';
import { parse } from '../../core/schema.ts';
import { listed, quoted } from '../../core/words.ts';
import { trainBots } from '../../train/bots/index.ts';
import type { TrainBot } from '../../train/bots/simple.ts';
import { checkAction } from '../../train/legal.ts';
import { actionSchema } from '../../train/schemas.ts';

export const BOT_NAMES = listed(Object.keys(trainBots));

function failure(message: string): RefusalError {
  return new RefusalError({ code: 'bad-bot', message });
}

/** "TypeError: x is not a function (line 3)", with the line if it lies in the bot's own file. */
function describe(error: unknown, url: string): string {
  const place = error instanceof Error ? error.stack?.split(`${url}:`)[1] : undefined;
  const line = place?.match(/^\d+/)?.[0];
  return `${String(error).slice(0, 300)}${line ? ` (line ${line})` : ''}`;
}

/** Someone's own bot: it gets a copy of its sight, and its answer is checked. */
function supervised(bot: TrainBot, path: string, url: string): TrainBot {
  return (sight, random) => {
    const who = `round ${sight.view.round + 1}, the bot ${path}`;
    let decision: unknown;
    try {
      decision = bot(structuredClone(sight), random);
    } catch (error) {
      throw failure(`${who} threw ${describe(error, url)}.`);
    }
    if (decision instanceof Promise) {
      decision.catch(() => {});
      throw failure(`${who} returned a promise. A bot must answer at once, so it cannot be async.`);
    }
    if (typeof decision !== 'object' || decision === null || !('action' in decision)) {
      throw failure(
        `${who} must return an object with an action, as in { action: { type: 'pass' } }.`,
      );
    }
    const action = parse(actionSchema, decision.action, `${who} chose an action that`);
    if (!action.ok) throw failure(action.refusal.message);
    const legal = checkAction(sight.view, action.value);
    if (legal.ok) return { action: action.value };
    const move = JSON.stringify(action.value);
    throw failure(`${who} chose ${move}, and was told: "${legal.refusal.message}"`);
  };
}

/** One of our bots by name, or the default export of the module at a path. */
export async function loadBot(name: string): Promise<TrainBot> {
  const known = Object.hasOwn(trainBots, name) && trainBots[name];
  if (known) return known;
  if (!/[./\\]/.test(name)) {
    throw failure(
      `There is no bot named ${quoted(name)}. Choose from ${BOT_NAMES}, or give a module's path.`,
    );
  }
  const file = existsSync(name) ? statSync(name) : null;
  if (!file?.isFile()) {
    throw failure(
      `Cannot load the bot ${name}: ${file ? 'it is a folder' : 'there is no such file'}.`,
    );
  }
  const url = pathToFileURL(realpathSync(name)).href;
  const module: { default?: unknown } = await import(url).catch((error: unknown) => {
    throw failure(`Cannot load the bot ${name}: ${describe(error, url)}.`);
  });
  if (typeof module.default !== 'function') {
    throw failure(`Cannot load the bot ${name}: its default export must be a function.`);
  }
  return supervised(module.default as TrainBot, name, url);
}
