import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PuzzleConfig, PuzzleTypes } from '../../../set/puzzle/types.ts';
import type { TableLink } from '../../play/link.ts';
import { StartButton } from '../solo/StartButton.tsx';
import { PuzzleOptions } from './PuzzleOptions.tsx';

interface Props {
  readonly table: TableLink<PuzzleTypes>;
  readonly onStart: (config: PuzzleConfig) => void;
}

export default function NewPuzzle({ table, onStart }: Props): JSX.Element {
  const [config, setConfig] = useState(table.config);
  return (
    <div class="stack">
      <PuzzleOptions config={config} onChange={setConfig} />
      <StartButton label="Deal a new puzzle" replaces={table} onStart={() => onStart(config)} />
    </div>
  );
}
