import { useRef, useState } from 'react';
import * as z from 'zod/mini';
import { fieldText, type FieldText } from '@domain/text/field-text';
import { useText } from '../text/language';

type Shape = Record<string, z.ZodMiniType>;
type Problems = Record<string, string>;
export type Typed<Fields extends Shape> = z.input<z.ZodMiniObject<Fields>>;

interface Options<Fields extends Shape> {
  /** Further messages by field, for fields that pass their own checks. */
  alsoCheck?: (typed: Typed<Fields>) => Problems;
}

/** A form's named controls, in the order of the page. */
export function controlsOf(form: HTMLFormElement | null): HTMLInputElement[] {
  return [...(form?.querySelectorAll<HTMLInputElement>('[name]') ?? [])];
}

/**
 * A flat form, checked by the schemas that the server uses. The controls hold the values, so what
 * was typed before the scripts arrived counts, and a phone downloads no form library. It submits
 * what was typed, as the server does the tidying.
 */
export function useCheckedForm<Fields extends Shape>(
  shapeOf: (say: FieldText) => Fields,
  { alsoCheck }: Options<Fields> = {},
) {
  const say = useText(fieldText);
  const element = useRef<HTMLFormElement>(null);
  /** Undefined until the first try at submitting. */
  const [problems, setProblems] = useState<Problems>();

  function check() {
    const typed = Object.fromEntries(
      controlsOf(element.current).map(({ name, type, checked, value }) => [
        name,
        type === 'checkbox' ? checked : value,
      ]),
    ) as Typed<Fields>;
    const found = { ...alsoCheck?.(typed) };
    const issues = z.object(shapeOf(say)).safeParse(typed).error?.issues ?? [];
    for (const { path, message } of [...issues].reverse()) found[String(path[0])] = message;
    return { typed, found };
  }

  /** Shows the messages beside their fields, and gives the focus to the first. */
  function complain(found: Problems) {
    setProblems(found);
    controlsOf(element.current)
      .find(({ name }) => name in found)
      ?.focus();
  }

  return {
    element,
    complain,
    reset() {
      element.current?.reset();
      setProblems(undefined);
    },
    /** The props for one of the inputs in `fields.tsx`. */
    field: (name: keyof Fields & string) => ({ name, error: problems?.[name] }),
    /** The props for `Form`. */
    submittingTo: (run: (typed: Typed<Fields>) => void) => ({
      ref: element,
      onSubmit() {
        const { typed, found } = check();
        complain(found);
        if (Object.keys(found).length === 0) run(typed);
      },
      onChange() {
        const found = problems && check().found;
        // Redrawing a long form at each key would lag on a cheap phone.
        if (JSON.stringify(found) !== JSON.stringify(problems)) setProblems(found);
      },
    }),
  };
}
