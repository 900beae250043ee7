export { decodeRoster } from './rosters/decode';
