import { log } from './log';
import { within } from './telemetry/trace';

/** Runs a job now and then, and soon after it is woken. Runs never overlap, and a failure only waits for the next. */
export class Loop {
  private timer?: NodeJS.Timeout;
  private running?: Promise<void>;
  private woken = false;
  private failing = false;
  private started = false;

  constructor(
    private readonly name: string,
    private readonly seconds: number,
    private readonly job: () => Promise<void>,
  ) {}

  start(): void {
    this.started = true;
    this.wake();
  }

  wake(): void {
    if (!this.started) return;
    this.woken = true;
    // The request that wakes a loop is not the cause of all that the loop goes on to do.
    this.running ??= within(undefined, () => this.run());
  }

  async stop(): Promise<void> {
    this.started = false;
    clearTimeout(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    clearTimeout(this.timer);
    while (this.woken && this.started) {
      this.woken = false;
      await this.attempt();
    }
    this.running = undefined;
    if (this.started) this.timer = setTimeout(() => this.wake(), this.seconds * 1000);
  }

  private async attempt(): Promise<void> {
    try {
      await this.job();
      this.failing = false;
    } catch (err) {
      if (!this.failing && this.started) log.warn({ err }, `${this.name} failed; trying again`);
      this.failing = true;
    }
  }
}
