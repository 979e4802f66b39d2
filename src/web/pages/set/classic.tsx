export { SoloClassic as default } from '../../set/classic/SoloClassic.tsx';
