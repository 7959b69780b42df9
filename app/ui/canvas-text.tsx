import type { ReactNode } from "react";

const height = 30;
const inRem = (pixels: number): string => `${pixels / 16}rem`;

/**
 * Text drawn on a canvas. The stylesheet shows a copy of it until then, which also sets the width,
 * so that the canvas's empty part is cropped.
 */
export function CanvasText({ text, width }: { text: string; width: number }): ReactNode {
  return (
    <drawn-text
      data-text={text}
      data-width={width}
      data-height={height}
      className="relative block overflow-hidden pr-1 text-sm/7.5 whitespace-nowrap text-white before:content-[attr(data-text)] has-data-drawn:before:invisible"
    >
      <canvas
        width={width}
        height={height}
        className="absolute top-0 left-0 max-w-none"
        style={{ width: inRem(width), height: inRem(height) }}
      >
        {text}
      </canvas>
    </drawn-text>
  );
}
