// The socket to the host, for one call.

const [IAC, SB, SE, WINDOW_SIZE] = [255, 250, 240, 31]; // Telnet's, from RFC 1073.
const NORMAL_CLOSE = 1000;

/**
 * @typedef {"ended" | "refused" | "dropped"} Ending
 * @typedef {object} LineListener
 * @property {() => void} opened
 * @property {(bytes: Uint8Array) => void} received
 * @property {(ending: Ending) => void} closed
 */

export class Line {
  #socket;

  /** @param {LineListener} listener */
  constructor(listener) {
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    /** @type {Ending} */
    let mishap = "refused";
    this.#socket = new WebSocket(address);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      mishap = "dropped";
      listener.opened();
    };
    this.#socket.onmessage = ({ data }) => listener.received(new Uint8Array(data));
    this.#socket.onclose = ({ code }) => listener.closed(code === NORMAL_CLOSE ? "ended" : mishap);
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** @param {string} text */
  send(text) {
    if (this.isOpen) this.#socket.send(new TextEncoder().encode(text));
  }

  /** @param {import("./screen.js").Size} size  Under 255 each way. */
  reportSize({ columns, rows }) {
    const report = Uint8Array.of(IAC, SB, WINDOW_SIZE, 0, columns, 0, rows, IAC, SE);
    if (this.isOpen) this.#socket.send(report);
  }
}
