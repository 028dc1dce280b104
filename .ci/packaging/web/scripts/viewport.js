// Keeps the canvas in the part of the page that can be seen: index.html has the sums.
// An iPhone's keyboard covers the page without resizing it, and Fyne takes the canvas to be at the page's corner.

/** inCanvas returns the place of a touch or a mouse event from the corner of the canvas. */
export function inCanvas(canvas, { clientX, clientY }) {
  return { x: clientX - canvas.offsetLeft, y: clientY - canvas.offsetTop };
}

export function followViewport(canvas) {
  function fit() {
    const { offsetTop, height, scale } = visualViewport;
    if (scale > 1.01) return; // the user has magnified the page, and expects it to keep its layout
    canvas.style.setProperty("--visible-top", `${offsetTop}px`);
    canvas.style.setProperty("--visible-height", `${height}px`);
  }
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  addEventListener("resize", fit);

  // Fyne measures the canvas only when the window is resized.
  new ResizeObserver(() => {
    const pixels = (side) => Math.round(side * devicePixelRatio);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(pixels);
    if (width !== canvas.width || height !== canvas.height) dispatchEvent(new Event("resize"));
  }).observe(canvas);

  for (const type of ["mousedown", "mousemove", "mouseup"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted) return; // touch.js has made it, from the corner of the canvas
      const { x, y } = inCanvas(canvas, event);
      Object.defineProperties(event, { clientX: { value: x }, clientY: { value: y } });
    }, { capture: true });
  }
}
