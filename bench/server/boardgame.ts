import { fork } from 'node:child_process';
import { once } from 'node:events';
import { at, range } from '../../src/core/list.ts';
import { openLine } from './line.ts';
import { type Contender, type Players, Progress, SEATS } from './load.ts';

const GAME = 'counter';

async function seat(port: number, table: number): Promise<Players> {
  const match = `match-${table}`;
  const progress = new Progress();
  const lines = await Promise.all(range(SEATS).map(() => openLine(port, { namespace: GAME })));
  // The first to ask makes the match, so they ask in turn.
  for (const [player, line] of lines.entries()) {
    await new Promise<void>((resolve) => {
      line.onEvent = (text) => {
        const [, position] = /"_stateID":(\d+)/.exec(text) ?? [];
        if (position === undefined) return;
        progress.heard(player, Number(position));
        resolve();
      };
      line.emit(['sync', match, String(player), null, SEATS]);
    });
  }
  return {
    move: () => {
      const position = progress.furthest;
      const playerID = String(position % SEATS);
      const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
      return progress.timed(() =>
        at(lines, position % SEATS).emit(['update', action, position, match, playerID]),
      );
    },
    position: () => progress.least,
    close: () => {
      for (const line of lines) line.close();
    },
  };
}

export async function startBoardgame(): Promise<Contender> {
  const child = fork(new URL('./boardgame-server.cjs', import.meta.url), {
    env: { NODE_ENV: 'production' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = await once(child, 'message');
  return {
    seat: (table) => seat(port, table),
    cpuSeconds: async () => {
      child.send('usage');
      const [{ user, system }] = await once(child, 'message');
      return (user + system) / 1e6;
    },
    stop: async () => {
      child.kill();
      await once(child, 'exit');
    },
  };
}
