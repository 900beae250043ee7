import { useLocation, useNavigate, useParams } from '@tanstack/react-router';
import { z } from 'zod';

const texts = z.record(z.string(), z.string());

/** The value of `$name` in the page's path. */
export function useParam(name: string): string {
  const value = texts.parse(useParams({ strict: false }))[name];
  // It is absent for a moment while the page is being left.
  return value ?? '';
}

type SetFilter = (value: string | null | undefined) => void;

/** A filter that lives in the URL's query. With `choices`, any other value counts as unset. */
export function useFilter(name: string): [string | undefined, SetFilter];
export function useFilter<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): [Choice | undefined, SetFilter];
export function useFilter(
  name: string,
  choices?: readonly string[],
): [string | undefined, SetFilter] {
  const navigate = useNavigate();
  const value = new URLSearchParams(useLocation().searchStr).get(name) ?? '';
  const set: SetFilter = (next) =>
    void navigate({
      to: '.',
      search: (others: object) => ({ ...others, [name]: next ?? undefined }),
      replace: true,
      resetScroll: false,
    });
  return [value !== '' && (choices?.includes(value) ?? true) ? value : undefined, set];
}
