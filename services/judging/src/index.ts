export { JudgingModule } from './judging.module';
export { ConfiguredModel } from './model/configured-model';
