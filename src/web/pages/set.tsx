export { PuzzlePage as default } from '../set/puzzle/PuzzlePage.tsx';
