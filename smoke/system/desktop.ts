import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { tieToOurLife, until } from "../harness/index.ts";

const SCREEN = { width: 1400, height: 1000 };
const NOTIFICATION_WIDTH_PX = 360;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A screen with a window manager, and the person's real mouse and keyboard. */
export class Desktop {
  readonly env: Record<string, string>;
  readonly close: () => void;

  private constructor(env: Record<string, string>, close: () => void) {
    this.env = env;
    this.close = close;
  }

  static async start(): Promise<Desktop> {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`], {
      detached: true,
    });
    tieToOurLife(server);
    const [number] = await once(server.stdout, "data");
    // Without a session bus, the browser draws its notifications itself.
    const env = { DISPLAY: `:${String(number).trim()}`, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    const manager = spawn("openbox", ["--startup", "echo ready"], { env: { ...process.env, ...env }, detached: true });
    tieToOurLife(manager);
    await once(manager.stdout, "data");
    return new Desktop(env, () => void (manager.kill() && server.kill()));
  }

  xdotool(...args: (string | number)[]): string {
    return this.#run("xdotool", args.map(String)).toString().trim();
  }

  click(x: number, y: number, button: "left" | "right" = "left"): void {
    this.xdotool("mousemove", Math.round(x), Math.round(y), "click", button === "left" ? 1 : 3);
  }

  /** The windows on the screen, menus and notifications too. */
  windows(): string[] {
    return this.#lookUp("search", "--onlyvisible", "--maxdepth", "1", "--name", "").split("\n");
  }

  /** Gives the place of the window that `act` brings up. */
  async windowAfter(act: () => unknown, fits: (area: Area) => boolean = () => true): Promise<Area> {
    const before = this.windows();
    await act();
    return until("a new window", () =>
      this.windows()
        .filter((id) => !before.includes(id))
        .map((id) => this.#areaOf(id))
        .find(fits),
    );
  }

  /** The browser's notification, which is the only window of its width. */
  notification(): Area | undefined {
    return this.windows()
      .map((id) => this.#areaOf(id))
      .find(({ width }) => width === NOTIFICATION_WIDTH_PX);
  }

  /** The first spot of this colour, from the top left. */
  findColour(hex: string): { x: number; y: number } | undefined {
    const pixels = this.#run("import", ["-window", "root", "-depth", "8", "rgb:-"]);
    const index = pixels.indexOf(Buffer.from(hex.repeat(2), "hex")) / 3;
    return index < 0 ? undefined : { x: Math.floor(index % SCREEN.width), y: Math.floor(index / SCREEN.width) };
  }

  /** Points at a row of a menu until it lights up, as a menu takes no input when it first shows. */
  async pointAtRow({ x, y }: Area, rowY: number): Promise<void> {
    const colour = (): string =>
      this.#run("import", ["-window", "root", "-crop", `1x1+${x + 20}+${y + rowY}`, "-depth", "8", "rgb:-"]).toString(
        "hex",
      );
    await until("the menu to be drawn", () => colour() === "ffffff");
    let nudge = 0;
    await until("the menu's row to light up", () => {
      this.xdotool("mousemove", x + 60 + (nudge++ % 2), y + rowY);
      return colour() !== "ffffff";
    });
  }

  saveShot(name: string): void {
    if (process.env.SMOKE_SHOTS) this.#run("import", ["-window", "root", `${process.env.SMOKE_SHOTS}/${name}.png`]);
  }

  titleInFront(): string {
    return this.#lookUp("getactivewindow", "getwindowname");
  }

  /** Empty for a window that has just closed. */
  #lookUp(...args: string[]): string {
    return spawnSync("xdotool", args, { env: { ...process.env, ...this.env }, encoding: "utf8" }).stdout.trim();
  }

  #areaOf(id: string): Area {
    const [, x = 0, y = 0, width = 0, height = 0] =
      this.#lookUp("getwindowgeometry", "--shell", id).match(/-?\d+/g)?.map(Number) ?? [];
    return { x, y, width, height };
  }

  #run(program: string, args: string[]): Buffer {
    return execFileSync(program, args, { env: { ...process.env, ...this.env }, maxBuffer: 2 ** 24 });
  }
}
