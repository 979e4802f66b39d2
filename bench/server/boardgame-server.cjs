// boardgame.io at its quickest: a counter for four players, in memory, with no history to undo.
const { Server } = require('boardgame.io/server');

const counter = {
  name: 'counter',
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => ({ count: G.count + 1 }) },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

process.on('disconnect', () => process.exit());
process.on('message', () => process.send(process.cpuUsage()));
Server({ games: [counter], origins: [] })
  .run({ port: { port: 0, host: '127.0.0.1' } })
  .then(({ appServer }) => process.send(appServer.address().port));
