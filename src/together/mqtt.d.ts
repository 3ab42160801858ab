// What the page uses of MQTT.js. Its own types would bring all of Node's into the page.
export interface Options {
  clientId: string;
  username: string;
  reconnectPeriod: number;
  timerVariant: 'native';
  createWebsocket(url: string, protocols: string[]): WebSocket;
}

export interface Client {
  on(event: 'connect', listener: () => void): void;
  on(event: 'error', listener: (error: Error & { code?: unknown }) => void): void;
  on(event: 'message', listener: (topic: string, payload: Uint8Array) => void): void;
  subscribe(
    topic: string,
    done: (error: Error | null, granted: unknown, answer?: object) => void,
  ): void;
  publish(topic: string, payload: Uint8Array): void;
  end(isForced: boolean): void;
}

declare const mqtt: { connect(address: string, options: Options): Client };
export default mqtt;
