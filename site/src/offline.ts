// The service worker. It serves one release whole, from a cache filled when it installs.
// It never skips waiting, so a new release takes over only when no page of the old one is open.

/** Put in front of this script by the build, once the other files are written. */
declare const RELEASE: { hash: string; files: string[] };
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function addEventListener(
  type: "install" | "activate" | "fetch",
  listener: (event: {
    request: Request;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
  }) => void,
): void;

/** Copies of the site under other paths share the origin's caches. */
const prefix = `puzzlescope ${registration.scope} `;
const cacheName = prefix + RELEASE.hash;

async function install() {
  // Files that keep their names between releases get a query, to pass any stale cache on the way.
  const fresh = (file: string) => (file.startsWith("assets/") ? file : `${file}?${RELEASE.hash}`);
  await (await caches.open(cacheName)).addAll(RELEASE.files.map(fresh));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request: Request) {
  const address = request.url.replace(/\/index\.html\b/, "/");
  const cached = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  return cached ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
