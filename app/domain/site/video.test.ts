import { expect, test } from "vitest";
import { parseVideoUrl } from "./video.ts";

test.each([
  "https://www.youtube.com/watch?v=abcDEF123_-",
  "https://m.youtube.com/watch?feature=share&v=abcDEF123_-&t=5",
  "https://youtu.be/abcDEF123_-?si=x",
  "https://www.youtube.com/shorts/abcDEF123_-",
  "https://www.youtube-nocookie.com/embed/abcDEF123_-",
])("%s is embedded without cookies", (url) => {
  expect(parseVideoUrl(url)).toEqual({
    embedUrl: "https://www.youtube-nocookie.com/embed/abcDEF123_-?autoplay=1",
    watchUrl: "https://www.youtube.com/watch?v=abcDEF123_-",
  });
});

test.each(["https://vimeo.com/123/ab12", "https://player.vimeo.com/video/123?h=ab12"])(
  "%s keeps its unlisted hash",
  (url) => {
    expect(parseVideoUrl(url)).toEqual({
      embedUrl: "https://player.vimeo.com/video/123?dnt=1&autoplay=1&h=ab12",
      watchUrl: "https://vimeo.com/123/ab12",
    });
  },
);

test.each([
  null,
  "",
  "https://youtu.be/short",
  "https://youtu.be/abcDEF123_-more",
  "https://youtube.com.example.com/watch?v=abcDEF123_-",
  "https://vimeo.com/about",
])("%j is no video", (url) => {
  expect(parseVideoUrl(url)).toBeNull();
});
