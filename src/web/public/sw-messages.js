// Loaded into the generated service worker as it stands, so it is plain JavaScript.

/** @returns {Promise<readonly WindowClient[]>} */
function openPages() {
  return self.clients.matchAll({ type: 'window', includeUncontrolled: true });
}

// A new version drops the old one's files, so it takes over only when no other page needs them.
self.addEventListener('message', (event) => {
  if (event.data !== 'take-over-if-alone') return;
  event.waitUntil(openPages().then((pages) => pages.length <= 1 && self.skipWaiting()));
});

// A "your turn" notification leads to its table, whose address is in `data.url`. `#back` tells a
// new page that its own player has returned, so that it need not ask who this is.
self.addEventListener('notificationclick', (event) => {
  const url = event.notification.data?.url ?? self.registration.scope;
  event.notification.close();
  event.waitUntil(
    openPages().then(
      (pages) =>
        pages.find((page) => page.url.split('#')[0] === url)?.focus() ??
        self.clients.openWindow(`${url}#back`),
    ),
  );
});
