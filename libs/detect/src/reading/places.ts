import { nameOf, type Activity } from './activity';
import { textsOf, type Field } from './fields';
import { terms } from './words';

const PLACE = terms(`location, geo, geolocation, geo location, country, country or region, city,
  country code, country name, geo country, geo city, ip location, ip country, ip geo, source country,
  source location, src country, login location, client country`);

/** Not the usual words for nothing: `NO` and `NA` are countries. */
const isNamed = (place: string) => !/^(unknown|unresolved|none|null|n\/a|-+)$/i.test(place);

export const placesIn = (fields: readonly Field[]): string[] => textsOf(fields, PLACE);

export const placeOf = ({ fields }: Activity): string | undefined => placesIn(fields).find(isNamed);

/** Two places share no name: no city, state or country. */
export function areApart(here: readonly string[], there: readonly string[]): boolean {
  const names = (places: readonly string[]) =>
    places.flatMap((place) => place.split(',').map(nameOf)).filter(isNamed);
  const [from, to] = [names(here), new Set(names(there))];
  return from.length > 0 && to.size > 0 && !from.some((name) => to.has(name));
}
