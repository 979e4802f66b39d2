import type { Answer, Jobs, Question } from './brain.worker.ts';

const waiting = new Map<number, (answer: Answer) => void>();
let worker: Worker | null = null;
let asked = 0;

function settle(answer: Answer): void {
  waiting.get(answer.id)?.(answer);
  waiting.delete(answer.id);
}

function startWorker(): Worker {
  const started = new Worker(new URL('./brain.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
  // Its script did not load. The next question tries again.
  started.onerror = () => {
    started.terminate();
    worker = null;
    for (const id of waiting.keys()) settle({ id, error: 'The worker did not start.' });
  };
  return started;
}

/** Has a bot, the planner or the coach think in a worker, so that the page never waits. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  return new Promise((resolve, reject) => {
    const id = asked++;
    waiting.set(id, (answer) =>
      'error' in answer
        ? reject(new Error(answer.error))
        : resolve(answer.value as ReturnType<Jobs[Job]>),
    );
    worker ??= startWorker();
    worker.postMessage({ id, job, args } satisfies Question);
  });
}
