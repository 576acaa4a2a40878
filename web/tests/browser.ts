/** The little of a browser that the client's logic touches. It runs before each file of tests. */
const page = new EventTarget();
const items = new Map<string, string>();

class WebSocket {
  static OPEN = 1;
  static all: WebSocket[] = [];
  readyState = 0;
  sent: unknown[] = [];
  constructor(readonly url: string) {
    WebSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
}

Object.assign(globalThis, {
  WebSocket,
  addEventListener: page.addEventListener.bind(page),
  dispatchEvent: page.dispatchEvent.bind(page),
  document: Object.assign(new EventTarget(), {
    documentElement: { dataset: {} },
    getElementById: () => ({ textContent: '{"build": "own"}' }),
  }),
  location: { origin: "http://party.test", pathname: "/" },
  history: {
    state: null,
    replaceState(state) {
      this.state = state;
    },
  },
  localStorage: {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  },
});
