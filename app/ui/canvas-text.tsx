import { useEffect, useRef, type ReactNode } from "react";
const height = 30;
const fontSize = 14;
const inRem = (pixels: number): string => `${pixels / 16}rem`;

/**
 * Text drawn on a canvas, in the color and at the size that text there would have. An unseen copy
 * of the text sets the width, and the canvas's empty part is cropped.
 */
export function CanvasText({ text, width }: { text: string; width: number }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const unmounted = new AbortController();
    const untilUnmounted = { signal: unmounted.signal };
    function draw(): void {
      const pen = ref.current?.getContext("2d");
      if (!pen) return;
      const scale =
        (devicePixelRatio *
          Number.parseFloat(getComputedStyle(document.documentElement).fontSize)) /
        16;
      pen.canvas.width = Math.round(width * scale);
      pen.canvas.height = Math.round(height * scale);
      pen.scale(scale, scale);
      pen.font = `${fontSize}px system-ui, sans-serif`;
      pen.fillStyle = getComputedStyle(pen.canvas).color;
      pen.textBaseline = "middle";
      pen.fillText(text, 0, height / 2 + 1, width);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", draw, {
        once: true,
        ...untilUnmounted,
      });
    }
    draw();
    for (const query of ["(forced-colors: active)", "(prefers-color-scheme: dark)"])
      matchMedia(query).addEventListener("change", draw, untilUnmounted);
    return () => unmounted.abort();
  }, [text, width]);

  return (
    <span className="relative block overflow-hidden text-sm/7.5 whitespace-nowrap">
      <span
        aria-hidden
        data-text={text}
        className="invisible pr-1 before:content-[attr(data-text)]"
      />
      <canvas
        ref={ref}
        width={width}
        height={height}
        className="absolute top-0 left-0 max-w-none text-white"
        style={{ width: inRem(width), height: inRem(height) }}
      >
        {text}
      </canvas>
    </span>
  );
}
