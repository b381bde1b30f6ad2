export type VerticalAlign = 'superscript' | 'subscript';

/** Unicode noncharacters: they carry a run's formatting through SheetJS, which reads plain text. */
export const RUN_START_MARKS: Record<VerticalAlign, string> = {
  superscript: '\uFDD0',
  subscript: '\uFDD1',
};
export const RUN_END_MARK = '\uFDD2';
const MARKED_RUN = /([\uFDD0\uFDD1])([^\uFDD2]*)\uFDD2/g;

function forms(plain: string, shifted: string): Map<string, string> {
  return new Map([...plain].map((character, index) => [character, shifted.charAt(index)]));
}

const SUPERSCRIPTS = forms(
  '0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW',
  '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ',
);
const SUBSCRIPTS = forms(
  '0123456789+-−–=()aehijklmnoprstuvx',
  '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ',
);
/** These read the same wherever they sit. */
const UNSHIFTED = /[\s°®™'′*]/;

/** Rewrites marked runs in Unicode. `missing` is a character that has no such form. */
export function toUnicodeSuperscripts(marked: string): { text: string; missing?: string } {
  let missing: string | undefined;
  const text = marked.replace(MARKED_RUN, (_run, start: string, run: string) => {
    const shifted = start === RUN_START_MARKS.superscript ? SUPERSCRIPTS : SUBSCRIPTS;
    return run.replace(/./gsu, (character) => {
      const form = shifted.get(character);
      if (!form && !UNSHIFTED.test(character)) missing ??= character;
      return form ?? character;
    });
  });
  return { text, missing };
}
