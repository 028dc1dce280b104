// Keeps one whole release for offline use.
//
// index.html names all code by a folder whose name is a hash of it, so a page never mixes two releases.
// A new worker takes over only once it has every file, with the right checksum.

const checksums = { @CHECKSUMS@ };

// Other apps may share the origin, as they do on GitHub Pages.
const cachePrefix = `colony ${registration.scope} `;
const cacheName = `${cachePrefix}@RELEASE@`;

async function download([path, checksum]) {
  const response = await fetch(path, { cache: "no-cache" });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== checksum) {
    throw new Error(`${path} is not of this release`);
  }
  // A fresh response, since one that was redirected cannot answer a navigation.
  return [path, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") } })];
}

async function install() {
  const files = await Promise.all(Object.entries(checksums).map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await skipWaiting(); // a page that is running has all its code already
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(url, { cacheName })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
