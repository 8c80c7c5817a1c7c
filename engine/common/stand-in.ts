import type { Surface, SurfaceNews } from "./surfaces.ts";

/** As much of a window as is used here, since the engine is compiled without the DOM's types. */
interface PageWindow {
  parent: PageWindow;
  performance: EventTarget;
  Document: { prototype: object };
  dispatchEvent(event: Event): boolean;
}
interface FileInput extends EventTarget {
  files: Iterable<File>;
  click(): void;
}
declare const window: PageWindow & {
  document: { createElement(name: "input"): FileInput };
  navigator: { permissions: { query(which: { name: string }): Promise<{ state: string }> } };
};

type Around = (original: () => unknown, args: unknown[]) => unknown;

/**
 * Runs in the page's own world, and wraps the functions that bring up a surface of the browser's. It answers no
 * prompt: it tells the engine's world, and leaves out only what that cancels. It is sent as source, so it names
 * nothing outside itself.
 */
export function standInForSurfaces(eventName: string): void {
  const { performance, navigator } = window;
  const { stringify } = JSON;
  const installedEvent = `${eventName}:installed`;
  if (!performance.dispatchEvent(new Event(installedEvent, { cancelable: true }))) return;
  performance.addEventListener(installedEvent, (event) => event.preventDefault());

  /** Gives whether the engine's world cancelled it. */
  function tell(surface: Surface, state: SurfaceNews["state"], target: EventTarget = performance): boolean {
    const detail = stringify({ surface, state });
    return !target.dispatchEvent(new CustomEvent(eventName, { detail, cancelable: true }));
  }

  /** Pages print from frames that they have just made, which cannot know who is at work. The page around them does. */
  function isHeld(surface: Surface): boolean {
    let outermost: PageWindow = window;
    while (outermost.parent && outermost.parent !== outermost && Reflect.getPrototypeOf(outermost.parent))
      outermost = outermost.parent;
    return tell(surface, "wanted", outermost.performance);
  }

  function wrap(owner: object | undefined, name: string, around: Around): void {
    const original: unknown = owner && Reflect.get(owner, name);
    if (!owner || typeof original !== "function") return;
    const apply = (_: unknown, self: unknown, args: unknown[]): unknown =>
      around(() => Reflect.apply(original, self, args), args);
    Reflect.set(owner, name, new Proxy(original, { apply }));
  }

  function prototypeOf(name: string): object | undefined {
    return Reflect.get(window, name)?.prototype;
  }

  /** Print preview freezes the page, and only a person can close it. To the page, it is as if they had. */
  function wrapPrinting(view: PageWindow): void {
    const print: Around = (original) => {
      if (!isHeld("print")) return original();
      for (const type of ["beforeprint", "afterprint"]) view.dispatchEvent(new Event(type));
      return undefined;
    };
    wrap(view, "print", print);
    wrap(view.Document.prototype, "execCommand", (original, args) =>
      args[0] === "print" ? (print(original, args) ?? true) : original(),
    );
  }

  /** Gives the function that ends the prompt. A permission that is already decided brings up none. */
  function beginPrompt(surface: Surface, permission: string | undefined): () => void {
    let isOver = false;
    const end = (): void => {
      if (!isOver) tell(surface, "closed");
      isOver = true;
    };
    tell(surface, permission ? "asked" : "open");
    if (permission) {
      navigator.permissions
        .query({ name: permission })
        .then(({ state }) => (state === "prompt" && !isOver ? tell(surface, "open") : end()), end);
    }
    return end;
  }

  function prompting(surface: Surface, permission?: string): Around {
    return (original) => {
      const answer = original();
      return answer instanceof Promise ? answer.finally(beginPrompt(surface, permission)) : answer;
    };
  }

  function wrapLocating(name: string): void {
    const owner = prototypeOf("Geolocation");
    wrap(owner, name, (original, args) => {
      if (typeof args[0] !== "function") return original();
      const end = beginPrompt("location", "geolocation");
      for (const index of [0, 1]) {
        const callback = args[index];
        args[index] = (result: unknown): void => {
          end();
          if (typeof callback === "function") callback(result);
        };
      }
      return original();
    });
  }

  /** The file is a copy that came over the wire, so there is nothing to write back to. */
  function handleOf(file: File): object {
    const members = {
      kind: "file",
      name: file.name,
      getFile: async () => file,
      isSameEntry: async (other: unknown) => other === handle,
      queryPermission: permissionFor,
      requestPermission: permissionFor,
      createWritable: () => Promise.reject(new DOMException("The file is read-only.", "NotAllowedError")),
    };
    const properties = Object.entries(members).map(([name, value]) => [name, { value, configurable: true }]);
    const handle: object = Object.create(prototypeOf("FileSystemFileHandle") ?? null, Object.fromEntries(properties));
    return handle;
  }

  async function permissionFor(access?: { mode?: string }): Promise<string> {
    return access?.mode === "readwrite" ? "denied" : "granted";
  }

  /** The debugger can give files only to an input, so during an upload the picker is one. */
  function pickThroughInput(options: unknown): Promise<object[]> {
    const input = Object.assign(window.document.createElement("input"), {
      type: "file",
      multiple: Boolean(Object(options).multiple),
    });
    return new Promise((resolve, reject) => {
      input.addEventListener("change", () => resolve([...input.files].map(handleOf)));
      input.addEventListener("cancel", () => reject(dismissed()));
      input.click();
    });
  }

  function dismissed(): DOMException {
    return new DOMException("The user aborted a request.", "AbortError");
  }

  wrapPrinting(window);
  // A page may fill a new window and print it before the debugger has got there.
  wrap(window, "open", (original) => {
    const opened = original();
    if (opened && Reflect.getPrototypeOf(opened)) wrapPrinting(opened as PageWindow);
    return opened;
  });
  wrap(window, "showOpenFilePicker", (original, [options]) =>
    tell("open file", "wanted") ? pickThroughInput(options) : original(),
  );
  wrap(window, "showSaveFilePicker", (original) => (isHeld("save file") ? Promise.reject(dismissed()) : original()));
  wrap(window, "showDirectoryPicker", (original) => (isHeld("folder") ? Promise.reject(dismissed()) : original()));
  wrapLocating("getCurrentPosition");
  wrapLocating("watchPosition");
  wrap(Reflect.get(window, "Notification"), "requestPermission", prompting("notifications", "notifications"));
  wrap(window, "getScreenDetails", prompting("other", "window-management"));
  wrap(window, "queryLocalFonts", prompting("other", "local-fonts"));
  wrap(prototypeOf("MediaDevices"), "getUserMedia", (original, args) =>
    prompting("camera", Object(args[0]).video ? "camera" : "microphone")(original, args),
  );
  for (const name of ["get", "create"]) {
    // A conditional request only offers passkeys in a field's suggestions, and stays out for as long as the page.
    wrap(prototypeOf("CredentialsContainer"), name, (original, args) => {
      const { publicKey, mediation } = Object(args[0]);
      return publicKey && mediation !== "conditional" ? prompting("passkey")(original, args) : original();
    });
  }
  const prompts: [owner: string, name: string, surface: Surface, permission?: string][] = [
    ["PushManager", "subscribe", "notifications", "notifications"],
    ["MediaDevices", "getDisplayMedia", "screen"],
    ["Clipboard", "read", "clipboard", "clipboard-read"],
    ["Clipboard", "readText", "clipboard", "clipboard-read"],
    ["Navigator", "requestMIDIAccess", "device", "midi"],
    ["Bluetooth", "requestDevice", "device"],
    ["HID", "requestDevice", "device"],
    ["USB", "requestDevice", "device"],
    ["Serial", "requestPort", "device"],
    ["PaymentRequest", "show", "payment"],
    ["Navigator", "share", "share"],
    ["Document", "requestStorageAccess", "other", "storage-access"],
  ];
  for (const [owner, name, surface, permission] of prompts)
    wrap(prototypeOf(owner), name, prompting(surface, permission));
}
