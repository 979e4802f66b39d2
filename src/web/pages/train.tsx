export { TrainPage as default } from '../train/TrainPage.tsx';
