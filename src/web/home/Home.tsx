import './home.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { memberships } from '../online/client/memberships.ts';
import { href } from '../shell/address.ts';
import { Icon } from '../shell/Icon.tsx';
import { lazy } from '../shell/lazy.tsx';
import { takeUpdate } from '../shell/offline.ts';
import { Page } from '../shell/Page.tsx';
import { SetStillLife, TrainStillLife } from './StillLife.tsx';

/** It brings every game's rules with it, which someone with no tables has no use for. */
const YourTables = lazy(() => import('../online/entry/YourTables.tsx'));

type Link = readonly [route: string, label: string];

const MORE_TRAIN: readonly Link[] = [
  ['train?quick', 'Quick game'],
  ['train/learn', 'Learn in five minutes'],
  ['train/rules', 'Rules'],
  ['train/planner', 'Plan a real hand'],
  ['train/history', 'Past games'],
];

const MORE_SET: readonly Link[] = [
  ['set/daily', 'Daily puzzle'],
  ['set/classic', 'Classic game'],
  ['set/drill', 'Learn and practise'],
  ['set/rules', 'Rules'],
  ['set/stats', 'Your times'],
  ['set/solver', 'Solve a real table'],
  ['set/print', 'Print puzzles'],
];

interface GameProps {
  readonly title: string;
  readonly route: string;
  readonly picture: JSX.Element;
  readonly children: ComponentChildren;
}

function Game({ title, route, picture, children }: GameProps): JSX.Element {
  return (
    <section class="home-game">
      {picture}
      <div class="paper">
        <h2>{title}</h2>
        <p>{children}</p>
        <a class="button primary large" href={href(route)}>
          Play {title}
        </a>
      </div>
    </section>
  );
}

function More({
  title,
  links,
}: {
  readonly title: string;
  readonly links: readonly Link[];
}): JSX.Element {
  return (
    <nav class="home-more" aria-label={title}>
      <h2>{title}</h2>
      <ul class="row">
        {links.map(([route, label]) => (
          <li key={route}>
            <a class="button" href={href(route)}>
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Home(): JSX.Element {
  useEffect(() => void takeUpdate(), []);
  return (
    <Page title="Parlour">
      {memberships.value.length > 0 && <YourTables />}
      <div class="home">
        <Game title="Mexican Train" route="train" picture={<TrainStillLife />}>
          Be first to lay all your dominoes.
        </Game>
        <Game title="Set" route="set" picture={<SetStillLife />}>
          Find six sets among twelve cards.
        </Game>
        <section class="home-friends">
          <a class="button large" href={href('friends')}>
            <Icon name="people" /> Play with friends
          </a>
          <p>Send a link, or join with a code. Nobody needs an account.</p>
        </section>
        <More title="More Mexican Train" links={MORE_TRAIN} />
        <More title="More Set" links={MORE_SET} />
      </div>
      <p class="help home-small-print">
        No accounts, no ads, no tracking. SET is a trademark of Cannei, LLC, with which Parlour has
        no tie.
      </p>
    </Page>
  );
}
