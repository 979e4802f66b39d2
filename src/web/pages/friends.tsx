export { Friends as default } from '../online/Friends.tsx';
