import {
  useForm,
  type FieldError,
  type FieldErrors,
  type FieldValues,
  type Path,
  type UseFormProps,
} from 'react-hook-form';
import * as z from 'zod/mini';
import { fieldText, type FieldText } from '@domain/field-text';
import { useText } from './language';

type Shape = Record<string, z.ZodMiniType>;
export type Typed<Fields extends Shape> = z.input<z.ZodMiniObject<Fields>> & FieldValues;

interface Options<Fields extends Shape> extends Pick<UseFormProps<Typed<Fields>>, 'defaultValues'> {
  /** Further messages by field, for fields that pass their own checks. */
  alsoCheck?: (typed: Typed<Fields>) => Record<string, string>;
}

/**
 * A flat form, checked by the schemas that the server uses. It submits what was typed, as the
 * server does the tidying. Without `defaultValues` it adopts whatever its inputs already hold.
 */
export function useCheckedForm<Fields extends Shape>(
  shapeOf: (say: FieldText) => Fields,
  { alsoCheck, defaultValues }: Options<Fields> = {},
) {
  const say = useText(fieldText);
  const form = useForm<Typed<Fields>>({
    defaultValues,
    resolver(typed) {
      const problems = { ...alsoCheck?.(typed) };
      const issues = z.object(shapeOf(say)).safeParse(typed).error?.issues ?? [];
      for (const { path, message } of [...issues].reverse()) problems[String(path[0])] = message;
      const entries = Object.entries(problems).map(([name, message]) => [
        name,
        { type: 'check', message },
      ]);
      if (entries.length === 0) return { values: typed, errors: {} };
      return { values: {}, errors: Object.fromEntries(entries) as FieldErrors<Typed<Fields>> };
    },
  });
  const { errors } = form.formState;
  return {
    ...form,
    /** The props for one of the inputs in `fields.tsx`. */
    field: (name: Path<Typed<Fields>>) => ({
      ...form.register(name),
      error: (errors[name] as FieldError | undefined)?.message,
    }),
    /** For `<Form onSubmit>`. */
    submitTo: (run: (typed: Typed<Fields>) => void) => form.handleSubmit((typed) => run(typed)),
  };
}
