import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell has no windows to draw, which makes the tests much quicker.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The Chromium named by PARLOUR_CHROMIUM or found on PATH. Otherwise Playwright uses its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.PARLOUR_CHROMIUM || candidates.find((path) => existsSync(path));
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--disable-gpu',
    // A way to loopback that the browser treats as plain http on a home network.
    '--host-resolver-rules=MAP *.test 127.0.0.1',
  ],
};
