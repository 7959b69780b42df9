import { PageElement } from "./page-element.ts";

const fontSize = 14;

/** Draws `data-text` on its canvas, in the color and at the size that text there would have. */
export class DrawnText extends PageElement {
  static observedAttributes = ["data-text"];

  run(signal: AbortSignal): void {
    const pen = this.querySelector("canvas")?.getContext("2d");
    if (!pen) return;
    const { canvas } = pen;
    const { text = "" } = this.dataset;
    const [width, height] = [Number(this.dataset.width), Number(this.dataset.height)];
    canvas.textContent = text;

    const draw = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const scale = (devicePixelRatio * rem) / 16;
      canvas.width = Math.round(width * scale);
      canvas.height = Math.round(height * scale);
      pen.scale(scale, scale);
      pen.font = `${fontSize}px system-ui, sans-serif`;
      pen.fillStyle = getComputedStyle(canvas).color;
      pen.textBaseline = "middle";
      pen.fillText(text, 0, height / 2 + 1, width);
      canvas.toggleAttribute("data-drawn", true);
      const zoom = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      zoom.addEventListener("change", draw, { once: true, signal });
    };
    // The stylesheet shows the same text meanwhile.
    this.whenNear(draw, signal);
    for (const query of ["(forced-colors: active)", "(prefers-color-scheme: dark)"])
      matchMedia(query).addEventListener("change", draw, { signal });
  }
}
