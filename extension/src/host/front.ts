/** The last two holders of a place at the front: a window's active tab, or the focused window. */
class Succession {
  #current: number | undefined;
  #previous: number | undefined;

  note(id: number | undefined): void {
    if (id !== this.#current) [this.#previous, this.#current] = [this.#current, id];
  }

  /** Holds whether or not the event for the newcomer has arrived yet. */
  before(newcomer: number | undefined): number | undefined {
    return this.#current === newcomer ? this.#previous : this.#current;
  }
}

/** Knows what the person was looking at, since the browser raises every tab that a page opens. */
export class Front {
  readonly #windows = new Succession();
  readonly #tabsByWindow = new Map<number, Succession>();

  constructor() {
    chrome.tabs.onActivated.addListener(({ tabId, windowId }) => this.#tabsOf(windowId).note(tabId));
    chrome.windows.onRemoved.addListener((windowId) => this.#tabsByWindow.delete(windowId));
    chrome.windows.onFocusChanged.addListener((windowId) => {
      // Some window managers report "none" between any two windows.
      if (windowId !== chrome.windows.WINDOW_ID_NONE) this.#windows.note(windowId);
    });
    void chrome.windows.getAll({ populate: true }).then((windows) => {
      for (const { id, focused, tabs } of windows) {
        if (focused) this.#windows.note(id);
        for (const tab of tabs ?? []) if (tab.active) this.#tabsOf(tab.windowId).note(tab.id);
      }
    });
  }

  async restoreAfter(newcomer: chrome.tabs.Tab): Promise<void> {
    if (!newcomer.active) return;
    const displacedTab = this.#tabsOf(newcomer.windowId).before(newcomer.id);
    if (displacedTab !== undefined) {
      await chrome.tabs.update(displacedTab, { active: true });
      return;
    }
    const displacedWindow = this.#windows.before(newcomer.windowId);
    if (displacedWindow !== undefined) await chrome.windows.update(displacedWindow, { focused: true });
  }

  #tabsOf(windowId: number): Succession {
    const tabs = this.#tabsByWindow.get(windowId) ?? new Succession();
    this.#tabsByWindow.set(windowId, tabs);
    return tabs;
  }
}
