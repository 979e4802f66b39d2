import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly accept?: string;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: Props): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          input.value = '';
        }}
      />
    </label>
  );
}
