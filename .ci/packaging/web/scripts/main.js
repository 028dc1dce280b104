// Loads and starts the program, which defines the global "colony": see app/internal/ui/window/input_js.go.

import { listenToBack } from "./back.js";
import { listenToKeyboard } from "./keyboard.js";
import { link } from "./link.js";
import { listenToTouch } from "./touch.js";
import { followViewport } from "./viewport.js";

const cover = document.getElementById("cover");
const progress = cover.querySelector("progress");

async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response.body;
}

// Not every server knows the type of WebAssembly.
const compile = (stream) => WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));

// The program comes compressed, so that any server will do and the progress is exact.
function unpack(stream) {
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return stream.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

function adaptToFyne() {
  // Fyne scrolls by dragging only under these names, and tablets call themselves desktops.
  if (matchMedia("(pointer: coarse)").matches && !/Android|iPhone|iPad/.test(navigator.userAgent)) {
    Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
  }
  // Fyne panics without a clipboard, and a page that is not served securely has none.
  const refuse = () => Promise.reject(new Error("the page is not served over HTTPS"));
  navigator.clipboard ??= { readText: refuse, writeText: refuse };
}

function whenCanvasAppears(act) {
  new MutationObserver((_, observer) => {
    const canvas = document.querySelector("canvas");
    if (canvas) {
      observer.disconnect();
      act(canvas);
    }
  }).observe(document.body, { childList: true });
}

async function run() {
  if (!document.createElement("canvas").getContext("webgl")) throw new Error("this browser has no WebGL");
  adaptToFyne();
  addEventListener("beforeinstallprompt", (offer) => (globalThis.installOffer = offer));
  const go = new Go();
  const modules = await Promise.all([download("colony.wasm.gzip").then(unpack).then(compile), download("neural.wasm").then(compile)]);
  const instance = await link(go, ...modules);
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn); // the page works without it
  whenCanvasAppears((canvas) => {
    cover.hidden = true;
    followViewport(canvas);
    listenToTouch(canvas, listenToKeyboard(document.getElementById("dummyEntry")));
    listenToBack();
    // A phone may take the graphics from a page in the background, and Fyne cannot restore them. All is saved by then.
    canvas.addEventListener("webglcontextlost", () => location.reload());
  });
  await go.run(instance);
}

const why = await run().then(() => "reload the page to go on", (error) => error.message);
document.getElementById("status").textContent = `Colony has stopped: ${why}.`;
progress.hidden = true;
cover.hidden = false;
