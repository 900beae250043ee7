export { detect, type Detection } from './detect';
