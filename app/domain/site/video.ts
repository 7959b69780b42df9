export type Video = { embedUrl: string; watchUrl: string };

const youtube =
  /^https:\/\/(?:youtu\.be\/|(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:watch\?(?:.*&)?v=|embed\/|shorts\/))([\w-]{11})(?![\w-])/;
const vimeo =
  /^https:\/\/(?:www\.|player\.)?vimeo\.com\/(?:video\/)?(\d+)(?:(?:\/|\?(?:.*&)?h=)(\w+))?/;

/** Reads a link as it is copied from YouTube or Vimeo, and embeds it without tracking. */
export function parseVideoUrl(url: string | null): Video | null {
  const [, youtubeId] = url?.match(youtube) ?? [];
  if (youtubeId) {
    return {
      embedUrl: `https://www.youtube-nocookie.com/embed/${youtubeId}?autoplay=1`,
      watchUrl: `https://www.youtube.com/watch?v=${youtubeId}`,
    };
  }
  const [, vimeoId, unlistedHash] = url?.match(vimeo) ?? [];
  if (!vimeoId) return null;
  const hashParameter = unlistedHash ? `&h=${unlistedHash}` : "";
  return {
    embedUrl: `https://player.vimeo.com/video/${vimeoId}?dnt=1&autoplay=1${hashParameter}`,
    watchUrl: `https://vimeo.com/${vimeoId}/${unlistedHash ?? ""}`,
  };
}
