import type { JSX } from 'preact';
import { href } from '../shell/address.ts';
import type { Absence } from './http.ts';

export function NeedsServer({ absence }: { readonly absence: Absence }): JSX.Element {
  return (
    <section class="paper stack online-sheet">
      <h2>Playing with friends needs a server</h2>
      {absence === 'static' ? (
        <>
          <p>
            This copy of Parlour is only a set of pages, with no server to carry moves between
            devices. Everything else works here, including several people sharing one device.
          </p>
          <p>
            To play apart, one of you runs <code>parlour serve</code> on a computer and sends the
            others its link.
          </p>
        </>
      ) : (
        <p>
          The server cannot be reached just now: this device may be offline. Your seats are kept for
          you, and this page will carry on by itself when the server answers.
        </p>
      )}
      <div class="row">
        <a class="button primary" href={href('train')}>
          Play Mexican Train here
        </a>
        <a class="button primary" href={href('set')}>
          Play Set here
        </a>
      </div>
    </section>
  );
}
