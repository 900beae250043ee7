// For `npm test`, which needs the same programs as `invigil up`.
export {
  isSuitableNode,
  provideKafka,
  provideNode,
  providePostgres,
  provideTemporal,
} from '../programs/provide';
