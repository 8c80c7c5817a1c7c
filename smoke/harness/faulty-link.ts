import { Person } from "./person.ts";
import { FaultyProxy } from "./proxy.ts";
import { Relay } from "./relay.ts";
import { Site } from "./site.ts";

/** A relay, a browser that reaches it through a proxy which can fail, and a site. */
export class FaultyLink {
  relay!: Relay;
  proxy!: FaultyProxy;
  person!: Person;
  site!: Site;

  async start(): Promise<void> {
    this.relay = await Relay.start();
    this.proxy = await FaultyProxy.start(this.relay.port);
    this.site = await Site.start();
    this.#pairThroughProxy();
    this.person = await Person.start(this.relay.extensionDir);
    await this.relay.waitForBrowsers();
  }

  /** Also after a start that failed half-way. */
  async close(): Promise<void> {
    await Promise.all([this.site, this.person, this.relay, this.proxy].map((part) => part?.close()));
  }

  async restartRelay(signal: NodeJS.Signals): Promise<void> {
    await this.relay.stop(signal);
    await this.relay.run();
    this.#pairThroughProxy();
  }

  killWorker(): Promise<void> {
    return this.relay.loseBrowserTo(() => this.person.killWorker());
  }

  cutSocket(): Promise<void> {
    return this.relay.loseBrowserTo(() => this.proxy.cut());
  }

  #pairThroughProxy(): void {
    this.relay.pairCopyWith(`ws://127.0.0.1:${this.proxy.port}/ext`);
  }
}
