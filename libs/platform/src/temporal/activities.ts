import { Marks, methodOf } from '../marks';
import { toFailure } from './failures';

type Method = (...args: never[]) => Promise<unknown>;

export const activities = new Marks<[name: string, activity: Method]>();

/** Makes a provider's method an activity of the same name on its service's task queue. It must be idempotent. */
export function Activity() {
  return <M extends Method>(target: object, name: string, method: TypedPropertyDescriptor<M>) => {
    activities.add(target, (provider) => [
      name,
      (...args) =>
        methodOf(method)
          .apply(provider, args)
          .catch((error: unknown) => {
            throw toFailure(error);
          }),
    ]);
  };
}
