// Reading aloud, by the browser's own voice.

export const HAS_VOICE = "speechSynthesis" in window;
const MOST_WAITING = 60; // lines. A voice that is further behind than this skips to the present.

export class Voice {
  #isOn = false;
  #waiting = 0;

  /** @param {boolean} isOn */
  turn(isOn) {
    this.hush();
    this.#isOn = isOn && HAS_VOICE;
  }

  /** A line at a time, since some browsers cut a long speech short. @param {string[]} lines */
  say(lines) {
    if (!this.#isOn) return;
    if (!speechSynthesis.speaking) this.#waiting = 0;
    if (this.#waiting > MOST_WAITING) this.hush();
    this.#waiting += lines.length;
    for (const line of lines) {
      const utterance = new SpeechSynthesisUtterance(line);
      utterance.lang = document.documentElement.lang;
      utterance.voice = localVoice(utterance.lang);
      speechSynthesis.speak(utterance);
    }
  }

  hush() {
    this.#waiting = 0;
    if (this.#isOn) speechSynthesis.cancel();
  }
}

/** Any other sends the words to its maker's server. @param {string} language */
function localVoice(language) {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language));
  return voices.find((voice) => voice.default) ?? voices[0] ?? null;
}
