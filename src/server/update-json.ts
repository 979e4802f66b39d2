import type { GameUpdate, Update } from '../protocol/replies.ts';
import { patchJson } from './patch-json.ts';

/** As `JSON.stringify`, for a part that is often the very same for one seat as for the last. */
function reusingJson(): (value: unknown) => string {
  let last: unknown;
  let json = '';
  return (value) => {
    if (value !== last) json = JSON.stringify(value);
    last = value;
    return json;
  };
}

const codeJson = reusingJson();
const statusJson = reusingJson();
const readyJson = reusingJson();
const eventJson = reusingJson();

function gameJson(game: GameUpdate, lastView: unknown): string {
  const { seat, since, position, status, view, ready, turns, activeSince, events } = game;
  const sight =
    lastView === undefined
      ? `"view":${JSON.stringify(view)}`
      : `"patch":${patchJson(lastView, view)}`;
  return (
    `{"seat":${seat},"since":${since},"position":${position},"status":${statusJson(status)},` +
    `"ready":${readyJson(ready)},"turns":${JSON.stringify(turns)},"activeSince":${activeSince},` +
    `"events":[${events.map(eventJson).join()}],${sight}}`
  );
}

/** The JSON of a `SentUpdate`. Given the view that the client holds, it sends only what changed. */
export function updateJson({ code, now, room, notes, game }: Update, lastView?: unknown): string {
  let json = `{"code":${codeJson(code)},"now":${now}`;
  if (room) json += `,"room":${JSON.stringify(room)}`;
  if (notes) json += `,"notes":${JSON.stringify(notes)}`;
  if (game) json += `,"game":${gameJson(game, lastView)}`;
  return `${json}}`;
}
