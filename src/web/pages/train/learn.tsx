export { LearnPage as default } from '../../train/learn/LearnPage.tsx';
