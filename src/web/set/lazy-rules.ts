import { lazy } from '../shell/lazy.tsx';

export const LazyRules = lazy(() => import('./rules/SetRules.tsx'));
