// The caller's page. This file joins the parts, and the others each do one job.
//
// Down from the host: line -> ansi -> screen, which painter draws and narrator puts into words.
// Up from the caller: keyboard, taps and buttons -> `send`.

import { ChoiceButtons, connectPad } from "./buttons.js";
import { keyAt } from "./choices.js";
import { isWorthShowing, wantsText } from "./cursor.js";
import { Frames } from "./frames.js";
import { HAS_TOUCH, Keyboard } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { Painter } from "./painter.js";
import { PICTURE_SIZE, Stage } from "./stage.js";
import { connectSwitch } from "./switches.js";
import { Taps } from "./taps.js";
import { clickAt, Terminal } from "./terminal.js";
import { HAS_VOICE, Voice } from "./voice.js";

const LONGEST_PASTE = 2000; // bytes. Before the login, the host hangs up on 4 KiB.
const DOUBLE_TAP = 400; // ms, as in the kit. The second would land on the next screen.
const SETTLING = 120; // ms in which the rest of a screen arrives, before it is put into words
const LAST_KEYS = 1000; // ms in which an Enter from habit must not call again
const ENDINGS = {
  ended: "The call has ended.",
  refused: "The host did not take the call. It may be down or busy, or may not allow this address.",
  dropped: "The connection was lost.",
};

const canvas = element("glass", HTMLCanvasElement);
const status = element("status", HTMLElement);
const again = element("again", HTMLButtonElement);

const painter = new Painter(canvas);
const frames = new Frames(paint);
const stage = new Stage(element("stage", HTMLElement), canvas, followStage);
const voice = new Voice();
const narrator = new Narrator(element("words", HTMLElement), element("news", HTMLElement), voice);
const keyboard = new Keyboard(element("keys", HTMLTextAreaElement), send);
const taps = new Taps(element("stage", HTMLElement), tap);
const choices = new ChoiceButtons(element("choices", HTMLElement), press, openKeyboard);

let terminal = dial();
let shownScreen = terminal.screen; // The last call's stays until the next has something to show.
let isTextOnly = false;
let settling = 0;
let lastTap = { click: "", time: 0 };

function dial() {
  status.textContent = "Calling...";
  again.hidden = true;
  return new Terminal(PICTURE_SIZE, { opened, changed, queried, closed });
}

function opened() {
  status.textContent = "";
}

function changed() {
  shownScreen = terminal.screen;
  frames.request();
  settling ||= setTimeout(describe, SETTLING);
}

/** The host may be starting a race. Nothing that is still being said matters more. */
async function queried() {
  await frames.shown();
  taps.actIfHeld();
  taps.isTimed = true;
  voice.hush();
  setTimeout(describe); // The answer leaves first.
}

/** @param {import("./line.js").Ending} ending */
function closed(ending) {
  describe();
  frames.request();
  status.textContent = ENDINGS[ending];
  voice.say([ENDINGS[ending]]);
  again.hidden = false;
  setTimeout(() => again.focus(), LAST_KEYS);
}

function paint() {
  const { size, cursor } = shownScreen;
  const showsCursor = terminal.isOpen && isWorthShowing(shownScreen);
  painter.paint(shownScreen, stage.fit(size, cursor.y), showsCursor ? cursor : null);
}

function describe() {
  clearTimeout(settling);
  settling = 0;
  if (terminal.isOpen && wantsText(terminal.screen)) choices.showForText();
  else choices.show(terminal.choices);
  narrator.tell(shownScreen);
}

function followStage() {
  const isOver = !again.hidden; // Its last screen is kept whole.
  if (!isOver && !stage.hasKeyboard) terminal.resize(isTextOnly ? stage.textSize : PICTURE_SIZE);
  frames.request();
}

/** @param {string} keys */
function send(keys) {
  if (!keys || !terminal.isOpen) return;
  if (new TextEncoder().encode(keys).length > LONGEST_PASTE) {
    status.textContent = `That is too much to paste at once. The most is ${LONGEST_PASTE} bytes.`;
    return;
  }
  terminal.send(keys);
  taps.isTimed = false;
  voice.hush();
  status.textContent = "";
}

/** @param {string} key */
function press(key) {
  keyboard.press(key);
}

/** @param {PointerEvent} event */
function tap(event) {
  const { screen } = terminal;
  const place = stage.placeOf(event, screen.size);
  const click = clickAt(place);
  if (click === lastTap.click && event.timeStamp - lastTap.time < DOUBLE_TAP) return;
  lastTap = { click, time: event.timeStamp };
  const key = keyAt(screen, place);
  if (key) press(key);
  else if (!isOnField(event)) send(click);
}

/** Near enough, for a finger. @param {MouseEvent} event */
function isOnField(event) {
  const { screen } = terminal;
  const rowsAway = Math.abs(stage.placeOf(event, screen.size).y - screen.cursor.y);
  return HAS_TOUCH && rowsAway <= 1 && wantsText(screen);
}

function openKeyboard() {
  keyboard.showOnDevice(true);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

connectPad(element("pad", HTMLElement), press);
connectSwitch(element("buttons", HTMLElement), HAS_TOUCH, (isOn) => {
  document.body.classList.toggle("buttons", isOn);
});
connectSwitch(element("text-only", HTMLElement), false, (isOn) => {
  isTextOnly = isOn;
  document.body.classList.toggle("text-only", isOn);
  followStage();
});
connectSwitch(element("aloud", HTMLElement), false, (isOn) => {
  voice.turn(isOn);
  narrator.readAll(shownScreen);
});
element("aloud", HTMLElement).hidden = !HAS_VOICE;
element("keyboard", HTMLElement).addEventListener("click", () => {
  keyboard.showOnDevice(!stage.hasKeyboard);
});
element("stage", HTMLElement).addEventListener("click", (event) => {
  if (isOnField(event) && !stage.hasKeyboard) openKeyboard();
  else if (!HAS_TOUCH) keyboard.focus();
});
again.addEventListener("click", () => {
  terminal = dial();
  followStage();
  keyboard.focus();
});
// A button that is pressed with a pointer leaves the keys with the game.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && !event.target.closest("#words")) event.preventDefault();
});
keyboard.focus();
