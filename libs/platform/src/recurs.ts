import { Loop } from './loop';
import { Marks, methodOf } from './marks';

export const recurring = new Marks<Loop>();

/** Runs a provider's method at start and then at this interval, in every replica. For housekeeping. */
export function Recurs({ seconds }: { seconds: number }) {
  return (target: object, name: string, method: TypedPropertyDescriptor<() => Promise<void>>) => {
    recurring.add(target, (provider) => new Loop(name, seconds, methodOf(method).bind(provider)));
  };
}
