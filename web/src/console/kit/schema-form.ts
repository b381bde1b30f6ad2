import { zodResolver } from '@hookform/resolvers/zod';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import type * as z from 'zod/mini';
import { asFailure } from '@web/firebase/failure';
import { useAction } from '@web/ui/forms/use-action';
import { placeRefusal } from './place-refusal';

export type SchemaForm<Typed extends FieldValues, Parsed> = UseFormReturn<
  Typed,
  unknown,
  Parsed
> & {
  /** Spread this on a `TextInput`, `SelectInput`, `TextArea` or `CheckInput`. */
  field: (name: Path<Typed>) => ReturnType<UseFormReturn<Typed>['register']> & { error?: string };
};

export function useSchemaForm<Typed extends FieldValues, Parsed>(
  schema: z.ZodMiniType<Parsed, Typed>,
  defaultValues: NoInfer<DefaultValues<Typed>>,
): SchemaForm<Typed, Parsed> {
  const form = useForm<Typed, unknown, Parsed>({ resolver: zodResolver(schema), defaultValues });
  const { errors } = form.formState;
  return {
    ...form,
    field: (name) => ({
      ...form.register(name),
      error: get<object, string | undefined>(errors, `${name}.message`),
    }),
  };
}

/** Checks the form, then saves it. What the server says of a field appears under that field only. */
export function useSubmit<Typed extends FieldValues, Parsed>(
  form: SchemaForm<Typed, Parsed>,
  save: (values: Parsed, requestId: string) => Promise<unknown>,
) {
  const { run, ...state } = useAction(async (requestId, values: Parsed) => {
    try {
      await save(values, requestId);
    } catch (error) {
      const { placed, rest } = placeRefusal(asFailure(error), form.getValues());
      for (const [at, [name, message]] of placed.entries()) {
        form.setError(name as Path<Typed>, { message }, { shouldFocus: at === 0 });
      }
      if (rest) throw rest;
    }
  });
  return { ...state, submit: form.handleSubmit((values) => run(values)) };
}
