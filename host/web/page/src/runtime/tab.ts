// What the browser's tab remembers: the way back, and whether a game was under way.

const PLAYING = "ludoteca playing";
const INSIDE = "ludoteca inside";

/** A sandboxed frame may have neither storage nor history, and does without. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function wasPlayingHere(): boolean {
  return attempt(() => sessionStorage.getItem(PLAYING)) === location.hash;
}

export function forgetPlaying(): void {
  attempt(() => {
    sessionStorage.removeItem(PLAYING);
  });
}

/** While the program has somewhere to go back to, the history has one entry more, which Back uses up. */
export class Tab {
  private readonly address = location.hash;
  private isPlaying = false;
  private isUnwinding = false;

  constructor(goBack: () => void) {
    addEventListener("popstate", () => {
      if (!this.isUnwinding && location.hash === this.address && history.state !== INSIDE) {
        goBack();
      }
      this.isUnwinding = false;
    });
  }

  follow(canGoBack: boolean, isPlaying: boolean): void {
    // In a frame, the history is that of the page around it.
    if (window.top === window && !this.isUnwinding && location.hash === this.address) {
      this.keepEntry(canGoBack);
    }
    if (isPlaying && !this.isPlaying) {
      attempt(() => {
        sessionStorage.setItem(PLAYING, this.address);
      });
    } else if (this.isPlaying && !isPlaying) {
      forgetPlaying();
    }
    this.isPlaying = isPlaying;
  }

  private keepEntry(isWanted: boolean): void {
    const isThere = history.state === INSIDE;
    if (isWanted && !isThere) {
      attempt(() => {
        history.pushState(INSIDE, "");
      });
    } else if (isThere && !isWanted) {
      this.isUnwinding = true;
      history.back();
    }
  }
}
