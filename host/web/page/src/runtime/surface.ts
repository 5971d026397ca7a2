// The canvas: its size in pixels, and its WebGL context, which the browser may take away and give back.

import { Renderer } from "./renderer.ts";

/** More pixels to a point than this cost a phone's battery, and cannot be seen. */
const MOST_SCALE = 2.5;
/** How long a lost context has to come back before the player is told. */
const PATIENCE_MS = 3000;

export class Surface {
  readonly canvas = document.createElement("canvas");
  /** None while the context is lost. */
  renderer: Renderer | undefined;
  scale = 1;
  /** Its size has changed, or what was drawn on it has gone. */
  onChange: (wasEmptied: boolean) => void = () => undefined;

  /** With no WebGL, `renderer` is none from the start. */
  constructor(
    private readonly stage: HTMLElement,
    onLost: () => void,
  ) {
    const gl = this.canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (gl === null) {
      return;
    }
    this.renderer = new Renderer(gl);
    this.canvas.setAttribute("aria-hidden", "true");
    Object.assign(this.canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
    let timer = 0;
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives it back.
      event.preventDefault();
      this.renderer = undefined;
      timer = window.setTimeout(onLost, PATIENCE_MS);
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      clearTimeout(timer);
      this.renderer = new Renderer(gl);
      this.onChange(true);
    });
    new ResizeObserver(() => {
      this.onChange(false);
    }).observe(stage);
    stage.append(this.canvas);
  }

  /** Follows the stage. Call it just before drawing, since it empties the canvas; it says whether it did. */
  fit(): boolean {
    this.scale = Math.min(devicePixelRatio, MOST_SCALE);
    const width = Math.max(1, Math.round(this.stage.clientWidth * this.scale));
    const height = Math.max(1, Math.round(this.stage.clientHeight * this.scale));
    if (width === this.canvas.width && height === this.canvas.height) {
      return false;
    }
    this.canvas.width = width;
    this.canvas.height = height;
    return true;
  }

  pixelAt(event: MouseEvent): { x: number; y: number } {
    const corner = this.stage.getBoundingClientRect();
    return { x: (event.clientX - corner.left) * this.scale, y: (event.clientY - corner.top) * this.scale };
  }
}
