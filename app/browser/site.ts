// The one script of a visitor's page. It is sent inline, so it holds no React and no content.
import { ignoreSecondTaps } from "#app/lib/double-tap.ts";
import { rememberLanding } from "#app/shell/landing.ts";
import { enhanceControls } from "./controls.ts";
import { DrawnText } from "./elements/drawn-text.ts";
import { OpenBadge } from "./elements/open-badge.ts";
import { OutsideScript } from "./elements/outside-script.ts";
import { ScrollTo } from "./elements/scroll-to.ts";
import { SiteIsland } from "./elements/site-island.ts";
import { TimedPopup } from "./elements/timed-popup.ts";
import { VideoPlayer } from "./elements/video-player.ts";
import { startHistory } from "./history.ts";
import { startNavigation } from "./navigation.ts";
import { correctStalePage } from "./outdated-page.ts";
import { afterPaint } from "./page.ts";
import { guardPosts } from "./posts.ts";

const elements = {
  "drawn-text": DrawnText,
  "open-badge": OpenBadge,
  "outside-script": OutsideScript,
  "scroll-to": ScrollTo,
  "site-island": SiteIsland,
  "timed-popup": TimedPopup,
  "video-player": VideoPlayer,
};

function start(): void {
  // The first use of the tab's storage is slow.
  afterPaint(rememberLanding);
  ignoreSecondTaps();
  startHistory();
  startNavigation();
  void correctStalePage();
  guardPosts();
  enhanceControls();
  for (const [name, element] of Object.entries(elements)) customElements.define(name, element);
}

// A browser too old for our scripts keeps the server's pages, whose links and forms work without them.
if ("toSorted" in Array.prototype) start();

import.meta.hot?.on("pages-changed", () => location.reload());
