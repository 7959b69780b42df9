import { useEffect, useRef, type ReactNode } from "react";

const height = 30;
const fontSize = 14;

/** White text drawn on a canvas, redrawn whenever the pixel density changes. */
export function CanvasText({ text, width }: { text: string; width: number }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const unmounted = new AbortController();
    function draw(): void {
      const pen = ref.current?.getContext("2d");
      if (!pen) return;
      pen.canvas.width = Math.round(width * devicePixelRatio);
      pen.canvas.height = Math.round(height * devicePixelRatio);
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.font = `${fontSize}px system-ui, sans-serif`;
      pen.fillStyle = "white";
      pen.textBaseline = "middle";
      pen.fillText(text, 0, height / 2 + 1, width);
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", draw, { once: true, signal: unmounted.signal });
    }
    draw();
    return () => unmounted.abort();
  }, [text, width]);

  return (
    <canvas
      ref={ref}
      width={width}
      height={height}
      className="text-sm/7.5"
      style={{ width, height }}
    >
      {text}
    </canvas>
  );
}
