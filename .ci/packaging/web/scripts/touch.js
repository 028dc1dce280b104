// Fyne's driver knows only the mouse. So one finger becomes the mouse, and two become a pinch.

import { inCanvas } from "./viewport.js";

const slop = 8; // CSS pixels that a finger may stray in a tap
const longPress = 500; // ms
const nearest = 22; // nearer fingers would make the scale jump
const [left, right] = [0, 2];

const distance = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
const midway = (p, q) => ({ x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 });

function mouse(type, { x, y }, button = left) {
  document.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: y, button, cancelable: true }));
}

function press(at, button) {
  mouse("mousemove", at);
  mouse("mousedown", at, button);
}

function release(at, button) {
  mouse("mouseup", at, button);
  mouse("mousemove", { x: -1, y: -1 }); // nothing stays hovered
}

/** Drag holds the mouse button down. */
class Drag {
  #from;
  #at;
  #time;
  #speed = 0; // downward, in CSS pixels a millisecond
  #frame = null;
  #glides;

  constructor(from, time) {
    [this.#from, this.#at, this.#time] = [from, from, time];
    this.#glides = !colony.canPinch(from); // a list glides on; a pen must not
    press(from);
  }

  move(to, time) {
    const [across, down] = [to.x - this.#at.x, to.y - this.#at.y];
    this.#speed = Math.abs(down) > Math.abs(across) ? down / Math.max(time - this.#time, 8) : 0;
    [this.#at, this.#time] = [to, time];
    mouse("mousemove", to);
  }

  lift(time) {
    const rested = time - this.#time > 80;
    if (!this.#glides || rested) return this.end();
    this.#time = performance.now();
    this.#glide();
  }

  #glide() {
    const [slowest, decayTime] = [0.1, 325];
    if (Math.abs(this.#speed) < slowest) return this.end();
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      const decay = Math.exp((this.#time - now) / decayTime);
      this.#at = { x: this.#at.x, y: this.#at.y + this.#speed * decayTime * (1 - decay) };
      [this.#speed, this.#time] = [this.#speed * decay, now];
      mouse("mousemove", this.#at);
      this.#glide();
    });
  }

  /** interrupt is end for a drag that a second finger or the system has taken over. */
  interrupt() {
    if (this.#at) colony.interruptStroke(this.#from);
    return this.end();
  }

  /** end lets go, and reports whether the drag was still going on. */
  end() {
    if (!this.#at) return false;
    cancelAnimationFrame(this.#frame);
    release(this.#at);
    this.#at = null;
    return true;
  }
}

export function listenToTouch(canvas, keyboard) {
  let first = null; // where and when the only finger landed; null once another has joined, until all have lifted
  let drag = null;
  let pair = null; // where the two fingers of a pinch are

  const pointOf = (touch) => inCanvas(canvas, touch);
  const pairOf = (touches) => (touches.length > 1 ? [pointOf(touches[0]), pointOf(touches[1])] : null);

  function start({ touches, timeStamp }) {
    const stoppedGlide = drag?.interrupt();
    drag = null;
    first = touches.length === 1 ? { at: pointOf(touches[0]), time: timeStamp, taps: !stoppedGlide } : null;
    pair = pairOf(touches);
  }

  function move({ touches, timeStamp }) {
    if (pair) {
      const before = pair;
      pair = pairOf(touches);
      const spread = (fingers) => Math.max(distance(...fingers), nearest);
      colony.pinch(midway(...before), midway(...pair), spread(pair) / spread(before));
    } else if (first && (drag || distance(first.at, pointOf(touches[0])) > slop)) {
      drag ??= new Drag(first.at, first.time);
      drag.move(pointOf(touches[0]), timeStamp);
    }
  }

  function end({ touches, timeStamp }) {
    if (drag) {
      drag.lift(timeStamp);
    } else if (first?.taps) {
      // In a text field a long press opens the menu with Paste. Elsewhere it is a tap.
      const button = keyboard.isOpen() && timeStamp - first.time > longPress ? right : left;
      press(first.at, button);
      release(first.at, button);
    }
    [first, pair] = [null, pairOf(touches)];
  }

  function cancel() {
    drag?.interrupt();
    first = drag = pair = null;
  }

  for (const [type, handle] of Object.entries({ touchstart: start, touchmove: move, touchend: end, touchcancel: cancel })) {
    canvas.addEventListener(type, (event) => {
      if (event.cancelable) event.preventDefault(); // or the browser adds mouse events of its own
      handle(event);
    }, { passive: false });
  }
}
