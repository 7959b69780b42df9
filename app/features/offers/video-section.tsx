import { Play } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";
import type { Video } from "#domain/site/video.ts";

/** Asks nothing of the video's host until it is pressed. Without a video there is no section. */
export function VideoSection({ video, title }: { video: Video | null; title: string }): ReactNode {
  if (!video) return null;

  return (
    <div className="wrap mt-8 max-w-3xl sm:mt-12 print:hidden">
      <video-player className="block">
        <template>
          <iframe
            src={video.embedUrl}
            title={title}
            allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
            referrerPolicy="strict-origin-when-cross-origin"
            className="aspect-video w-full rounded-3xl bg-navy-950"
          />
        </template>
        <a
          href={video.watchUrl}
          className="group flex aspect-video flex-col items-center justify-center gap-3 rounded-3xl bg-linear-to-b from-aqua-700 to-navy-900 px-4 text-center font-display text-lg leading-tight font-bold text-white shadow-lift sm:gap-5 sm:text-3xl"
        >
          <span className="grid size-14 place-items-center rounded-full bg-sun-300 text-navy-950 transition-transform group-hover:scale-110 sm:size-22">
            <Icon of={Play} size={28} className="fill-current" />
          </span>
          <span>
            <span className="sr-only">Play: </span>
            {title}
          </span>
        </a>
      </video-player>
      <p className="mt-3 text-center text-sm">
        <a href={video.watchUrl} target="_blank" rel="noreferrer" className="link">
          Watch in a new tab
        </a>
      </p>
    </div>
  );
}
