// What browsers give an installed app, and TypeScript's types for a page leave out.

interface Navigator {
  /** On an iPhone: whether it was opened from the home screen. */
  standalone?: boolean;
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: InstallOffer;
}

interface WorkerEvent {
  data: unknown;
  source: MessagePort;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface OfflineWorker {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(kind: string, listener: (event: WorkerEvent) => void): void;
}
