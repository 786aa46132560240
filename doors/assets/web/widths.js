// How many columns a character takes. It must agree with `columns` in the kit's text.py.

const MARK = /[\p{Mn}\p{Me}\p{Cf}]/u;
// JavaScript has no name for Unicode's East Asian Width, so the wide blocks are listed.
const WIDE_SCRIPT = new RegExp(
  "[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\u3247\u3250-\u4dbf\u4e00-\ua4c6\ua960-\ua97c" +
    "\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6b\uff01-\uff60\uffe0-\uffe6" +
    "\u{16fe0}-\u{1b2fb}\u{1f200}-\u{1f265}\u{20000}-\u{3fffd}]",
  "u",
);
const EMOJI = /(?!\p{Regional_Indicator})\p{Emoji_Presentation}/u;

/** @param {string} character */
export function widthOf(character) {
  if (MARK.test(character)) return 0;
  return WIDE_SCRIPT.test(character) || EMOJI.test(character) ? 2 : 1;
}
